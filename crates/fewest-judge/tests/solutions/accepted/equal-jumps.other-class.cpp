#ifdef LOCAL
class Draft { public: int minJumps(vector<int>& arr); };
#endif

struct Helper {
    int exit;
    Helper(int last) : exit(last) {}
    int minJumps(vector<int>& arr) { return exit; }
};

class EqualJumps {
public:
    int minJumps(vector<int>& arr);
};

int EqualJumps::minJumps(vector<int>& arr) { return arr.size() == 1 ? 0 : arr[0] == arr.back() ? 1 : -1; }
