// Does nothing, to show what starting any program costs.
int main(void) { return 0; }
