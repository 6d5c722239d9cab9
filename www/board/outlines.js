/**
 * Every piece is an outline in a square of 100, filled by the even-odd rule. Emoji would depend on the fonts.
 * @type {Record<string, string>}
 */
const OUTLINES = {
  cross:
    "M50 36.5 68 18.5a9.5 9.5 0 0 1 13.5 13.5L63.5 50l18 18a9.5 9.5 0 0 1-13.5 13.5L50 63.5l-18 18A9.5 9.5 0 0 1 18.5 68l18-18-18-18A9.5 9.5 0 0 1 32 18.5Z",
  disc: "M12 50a38 38 0 1 0 76 0 38 38 0 1 0-76 0Z",
  ring: "M12 50a38 38 0 1 0 76 0 38 38 0 1 0-76 0Zm17 0a21 21 0 1 0 42 0 21 21 0 1 0-42 0Z",
  star: "m50 9 12 26 29 4-21 20 5 29-25-14-25 14 5-29L9 39l29-4Z",
  heart: "M50 87C28 70 12 57 12 39a20 20 0 0 1 38-9 20 20 0 0 1 38 9c0 18-16 31-38 48Z",
  diamond: "M50 8Q64 32 86 50 64 68 50 92 36 68 14 50 36 32 50 8Z",
  triangle: "M45 15q5-8 10 0l31 54q4 9-6 9H20q-10 0-6-9Z",
  moon: "M54 12a38 38 0 1 0 33 48A29 29 0 0 1 54 12Z",
  bolt: "M60 7 21 56h23l-6 37 41-52H55Z",
  flower:
    "M35 35a17 17 0 1 1 30 0 17 17 0 1 1 0 30 17 17 0 1 1-30 0 17 17 0 1 1 0-30Zm6 15a9 9 0 1 0 18 0 9 9 0 1 0-18 0Z",
  leaf: "M82 18C40 14 14 36 22 70l-7 9 6 6 9-7c34 8 56-18 52-60ZM33 67q10-20 33-33-15 21-33 33Z",
  fish: "M8 50q30-44 62-7l18-15q-6 22 0 44L70 57Q38 94 8 50Zm17-4a5 5 0 1 0 10 0 5 5 0 1 0-10 0Z",
  crown: "m12 28 22 19 16-31 16 31 22-19-9 40H21Zm10 45h56v9H22Z",
};

/** Photos are framed square for one seat and six-sided for the other, so that they differ in shape too. */
export const FRAMES = ["M24 15h52q9 0 9 9v52q0 9-9 9H24q-9 0-9-9V24q0-9 9-9Z", "m50 9 36 20v42L50 91 14 71V29Z"];

/** What is cut out of a frame that has no photo: a landscape, and a portrait. */
const STAND_INS = [
  "M24 74l17-28 12 18 8-10 15 20ZM58 35a8 8 0 1 0 16 0 8 8 0 1 0-16 0Z",
  "M39 37a11 11 0 1 0 22 0 11 11 0 1 0-22 0ZM30 69c4-21 36-21 40 0Z",
];

/** @type {(icon: string, seat: number) => Path2D} */
export const outlineOf = (icon, seat) => new Path2D(OUTLINES[icon] ?? FRAMES[seat] + STAND_INS[seat]);
