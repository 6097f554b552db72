// expect: a pointer is null
// expect: about to look
int minJumps(vector<int>& arr) {
    int* volatile nowhere = nullptr;
    cout << "about to look\n";
    return *nowhere; // <- here
}
