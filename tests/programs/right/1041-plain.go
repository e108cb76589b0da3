package main

import (
	"fmt"
	"sort"
)

func main() {
	var n int
	d := make([]int, 6)
	fmt.Scan(&n, &d[0], &d[1], &d[2], &d[3], &d[4], &d[5])
	low := []int{}
	for i := 0; i < 3; i++ {
		pair := []int{d[i], d[5-i]}
		sort.Ints(pair)
		low = append(low, pair[0])
	}
	sort.Ints(low)
	sort.Ints(d)
	a, b, c := low[0], low[1], low[2]
	if n == 1 {
		fmt.Println(d[0] + d[1] + d[2] + d[3] + d[4])
	} else {
		fmt.Println((n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c))
	}
}
