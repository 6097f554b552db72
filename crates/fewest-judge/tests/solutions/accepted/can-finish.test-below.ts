export const canJump = (nums: number[]): boolean =>
  nums.reduceRight((goal, reach, at) => (at + reach >= goal ? at : goal), nums.length - 1) === 0;

describe("canJump", () => {
  it("passes a zero", () => expect(canJump([2, 0, 1])).toBe(true));
});
