class Solution {
    private String spin(String code, int wheel, int by) {
        char[] digits = code.toCharArray();
        digits[wheel] = (char) ('0' + (digits[wheel] - '0' + by + 10) % 10);
        return new String(digits);
    }

    public int openLock(String[] deadends, String target) {
        Set<String> avoid = new HashSet<>(Arrays.asList(deadends));
        List<String> shown = new ArrayList<>();
        if (avoid.add("0000")) shown.add("0000");
        for (int clicks = 0; !shown.isEmpty(); clicks++) {
            List<String> coming = new ArrayList<>();
            for (String code : shown) {
                if (code == target) return clicks;
                for (int wheel = 0; wheel < 4; wheel++) {
                    for (int by = -1; by <= 1; by += 2) {
                        String other = spin(code, wheel, by);
                        if (avoid.add(other)) coming.add(other);
                    }
                }
            }
            shown = coming;
        }
        return -1;
    }
}
