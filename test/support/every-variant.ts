/** The options that switch on every variant of a simultaneous game. */
export const EVERY_VARIANT = {
  fog: true,
  teams: 2,
  devastation: 2,
  fortification: true,
  unitTypes: true,
  stations: true,
  commanders: true,
  initiative: true,
};
