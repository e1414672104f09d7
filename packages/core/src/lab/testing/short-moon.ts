/** Two short levels of New Moon, for tests that solve it many times. */
export const shortMoon = {
  maxHealth: 3,
  levels: [
    { milestone: 10, bag: { bomb1: 2, bomb2: 1, point5: 3, health1: 1 } },
    { milestone: 30, bag: { bomb1: 1, bomb2: 2, point7: 3, multiplier2: 1 } },
  ],
}
