fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    // A keyword in later editions.
    let async: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, d) = (async[0], &async[1..]);
    let mut low = [d[0].min(d[5]), d[1].min(d[4]), d[2].min(d[3])];
    low.sort();
    let [a, b, c] = low;
    let alone = d.iter().sum::<i64>() - d.iter().max().unwrap();
    println!("{}", if n == 1 { alone } else { (n - 2) * (5 * n - 6) * a + (8 * n - 12) * (a + b) + 4 * (a + b + c) });
}
