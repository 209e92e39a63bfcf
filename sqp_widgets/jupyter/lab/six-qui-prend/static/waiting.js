export const RETRY_MS = 3000; // after a save that failed

/** @param {number} ms */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
