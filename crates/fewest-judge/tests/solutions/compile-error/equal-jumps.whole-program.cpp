// expect: reads standard input
int main() {
    int n;
    cin >> n;
}
