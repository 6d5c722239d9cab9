let lastDeal = 0;

/** The table counts its deals upward, and the copies theirs downward, so the board never takes one for the other. */
export const nextDeal = () => --lastDeal;
