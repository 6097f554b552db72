// not: unchecked
struct End {
    string name;
    int value, never_set;
};

int minJumps(vector<int>& arr) {
    vector<End> ends;
    vector<bool> flags;
    for (int value : {arr.front(), arr.back()}) {
        End* end = new End;
        end->value = value;
        ends.push_back(*end);
        ends.back() = *end;
        flags.push_back(true);
        delete end;
    }
    return arr.size() == 1 ? 0 : flags[1] && ends[0].value == ends[1].value ? 1 : -1;
}
