/** Whether this is the longer run, `cargo xtask test --full`. docs/development.md lists what it adds. */
export const IS_FULL_RUN = process.env.BATTLESHIP_FULL === "1";
