// expect: A method needs a
public bool CanJump(int[] nums) { // <- here
    return true;
}
