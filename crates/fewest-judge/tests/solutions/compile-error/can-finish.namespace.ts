// expect: Move its code to the top level
namespace Week3 {
  export function canJump(nums: number[]): boolean {
    return nums.length === 1;
  }
}
