/**
 * A double click is one action. By its second click a button may have given its place to the next
 * step, as Approve does to Claim to pay, so no button takes that click.
 */
export function guardClicks(): void {
  addEventListener("click", refuseSecondClick, true);
}

function refuseSecondClick(click: MouseEvent): void {
  const { target, detail } = click;
  if (detail < 2 || !(target instanceof Element) || !target.closest(".mantine-Button-root")) return;
  click.preventDefault();
  click.stopPropagation();
}
