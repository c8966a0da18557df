/** One line of the table that `npm run bench` prints. */
export interface Row {
  figure: string;
  target: string;
  met: boolean;
}
