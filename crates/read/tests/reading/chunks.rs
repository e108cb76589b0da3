//! The fast way through many small datasets.

use cubewright_core::random::Random;
use cubewright_read::{Datasets, Options};
use fearless_simd::Level;

/// Datasets of which some are not plain, or are wrong.
fn batch(random: &mut Random) -> String {
    let palettes =
        ["1 2 3 4", "R G B r", "red Red green verylongcolour", "a A b B", "Cube 1 2 x", "빨강 a b c"];
    let labels = Vec::from_iter(palettes[random.below(palettes.len())].split(' '));
    let (separator, end) = ([" ", ",", "\t"][random.below(3)], ["\n", "\r\n", "\r"][random.below(3)]);
    let mut lines = Vec::new();
    for _ in 0..30 {
        let cubes = 1 + random.below(5);
        let asides = ["", "# top, bottom, front, back, left, right", "Puzzle 2: Attic", "0", "U D F B L R"];
        lines.extend(asides.get(random.below(60)).map(|aside| aside.to_string()));
        lines.push((cubes + usize::from(random.below(80) == 0)).to_string());
        for _ in 0..cubes + usize::from(random.below(80) == 0) {
            lines.push([(); 6].map(|()| labels[random.below(4)]).join(separator));
        }
    }
    lines.join(end)
}

#[test]
fn chunks_give_what_reading_one_dataset_at_a_time_does_at_every_simd_level() {
    let (mut random, mut in_chunks) = (Random::new(1), 0);
    for round in 0..400 {
        let text = batch(&mut random);
        let options = Options::new().as_typed(round % 5 == 0).keep_going(round % 2 == 0);
        let read = |datasets: &mut Datasets| {
            datasets.next().map(|cubes| (cubes.map_err(|error| error.to_string()), datasets.take_name()))
        };
        let mut singly = Datasets::tower(text.as_bytes(), options);
        let expected = Vec::from_iter(std::iter::from_fn(|| read(&mut singly)));
        let (mut datasets, mut found) = (Datasets::tower(text.as_bytes(), options), Vec::new());
        loop {
            if let Some(mut chunk) = datasets.take_chunk(|cubes| cubes < 5) {
                chunk.level = [Level::new(), Level::fallback()][round / 2 % 2];
                let mut reader = chunk.reader();
                while reader.advance() {
                    found.push((Ok(reader.cubes()), None));
                    in_chunks += 1;
                }
            }
            let Some(dataset) = read(&mut datasets) else { break };
            found.push(dataset);
        }
        assert_eq!(found, expected, "{text}");
    }
    assert!(in_chunks > 1500, "{in_chunks}");
}
