/** "fullHouse" as "full house". */
export function spacedName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
