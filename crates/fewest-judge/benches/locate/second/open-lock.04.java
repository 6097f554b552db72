class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> off = new HashSet<>(Arrays.asList(deadends));
        if (!off.add("0000")) return -1;
        Queue<String> codes = new LinkedList<>();
        codes.offer("0000");
        int turns = 0;
        while (!codes.isEmpty()) {
            int batch = codes.size();
            for (int k = 0; k < batch; k++) {
                String code = codes.poll();
                if (code.equals(target)) return turns;
                char[] wheels = code.toCharArray();
                for (int w = 0; w < 4; w++) {
                    char original = wheels[w];
                    wheels[w] = original == '9' ? '0' : (char) (original + 1);
                    String up = new String(wheels);
                    if (off.add(up)) codes.offer(up);
                    wheels[w] = original == '0' ? '9' : (char) (original - 1);
                    String down = new String(wheels);
                    if (off.add(down)) codes.offer(down);
                }
            }
            turns++;
        }
        return -1;
    }
}
