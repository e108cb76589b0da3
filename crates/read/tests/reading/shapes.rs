//! The shape readers, on files built here.

use cubewright_core::block::Shape;
use cubewright_read as read;
use std::collections::BTreeSet;

fn numbers(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn chunk(id: &str, content: &[Vec<u8>]) -> Vec<u8> {
    [id.into(), numbers(&[content.concat().len() as i32, 0]), content.concat()].concat()
}

fn dictionary(entries: &[(&str, &str)]) -> Vec<u8> {
    let texts = entries
        .iter()
        .flat_map(|&(key, value)| [key, value])
        .flat_map(|text| [numbers(&[text.len() as i32]), text.into()]);
    [numbers(&[entries.len() as i32])].into_iter().chain(texts).flatten().collect()
}

fn model(size: [i32; 3], voxels: &[[u8; 3]]) -> Vec<u8> {
    let bytes = voxels.iter().flat_map(|&[x, y, z]| [x, y, z, 1]).collect();
    [chunk("SIZE", &[numbers(&size)]), chunk("XYZI", &[numbers(&[voxels.len() as i32]), bytes])].concat()
}

fn transform(id: i32, child: i32, layer: i32, frame: &[(&str, &str)]) -> Vec<u8> {
    chunk("nTRN", &[numbers(&[id, 0, child, -1, layer, 1]), dictionary(frame)])
}

fn group(id: i32, children: &[i32]) -> Vec<u8> {
    chunk("nGRP", &[numbers(&[id, 0, children.len() as i32]), numbers(children)])
}

fn instance(id: i32, model: i32) -> Vec<u8> {
    chunk("nSHP", &[numbers(&[id, 0, 1, model, 0])])
}

fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    [
        b"VOX ".to_vec(),
        numbers(&[150]),
        b"MAIN".to_vec(),
        numbers(&[0, chunks.concat().len() as i32]),
        chunks.concat(),
    ]
    .concat()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Shape, String> {
    read::shape(std::io::Cursor::new(bytes.as_ref())).map_err(|error| error.to_string())
}

/// The cells, moved sideways to touch the origin. Their height is left as it is.
fn cells(shape: &Shape) -> BTreeSet<[u32; 3]> {
    let [width, depth, height] = shape.size();
    let all = (0..width * depth * height)
        .map(|i| [i % width, i / width % depth, i / width / depth])
        .filter(|&cell| shape.contains(cell));
    let [left, front] = [0, 1].map(|axis| all.clone().map(|cell| cell[axis]).min().unwrap());
    all.map(|[x, y, z]| [x - left, y - front, z]).collect()
}

fn scene() -> Vec<u8> {
    file(&[
        model([2, 1, 1], &[[0, 0, 0], [1, 0, 0]]),
        model([3, 1, 2], &[[0, 0, 0], [1, 0, 0], [2, 0, 0], [2, 0, 1]]),
        transform(0, 1, -1, &[("_t", "100 0 -7")]),
        group(1, &[2, 4, 6]),
        transform(2, 3, 0, &[]),
        instance(3, 0),
        // A quarter turn about z, which takes x to y.
        transform(4, 5, 0, &[("_r", "17"), ("_t", "1 2 1")]),
        instance(5, 1),
        transform(6, 3, 1, &[("_t", "0 0 -50")]),
        chunk("LAYR", &[numbers(&[1]), dictionary(&[("_hidden", "1")]), numbers(&[-1])]),
        chunk("RGBA", &[vec![0; 1024]]),
    ])
}

#[test]
fn a_scene_places_and_turns_its_models_and_leaves_out_hidden_layers() {
    let expected = BTreeSet::from([[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 2, 0], [1, 3, 0], [1, 3, 1]]);
    assert_eq!(cells(&read(scene()).unwrap()), expected);
    assert_eq!(
        cells(
            &read("..\r\n..\r\n..\r\n..\r\n\r\n.#\r\n.#\r\n.#\r\n##\r\n\r\n\r\n.#\r\n..\r\n..\r\n..")
                .unwrap()
        ),
        expected
    );
}

#[test]
fn the_table_lies_under_the_lowest_cell_whichever_side_is_longest() {
    for size in [[40, 3, 9], [3, 40, 9], [3, 3, 40]] {
        assert_eq!(
            cells(&read(file(&[model(size, &[[1, 1, 5], [2, 1, 7]])])).unwrap()),
            BTreeSet::from([[0, 0, 0], [1, 0, 2]])
        );
    }
}

#[test]
fn long_texts_of_any_width_keep_every_cell_and_line_number() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (width, end) in [1, 7, 31, 32, 63, 64, 65, 200].into_iter().zip(["\n", "\r\n", "\r"].iter().cycle()) {
        let mut lines = Vec::new();
        let mut dice = BTreeSet::new();
        for z in 0..30 {
            for y in (0..25).rev() {
                let row: String = (0..width).map(|x| if x == 0 || rng.bool() { '#' } else { '.' }).collect();
                dice.extend(row.match_indices('#').map(|(x, _)| [x as u32, y, z]));
                lines.push(row + if rng.u8(..20) == 0 { " " } else { "" });
            }
            lines.push(String::new());
        }
        assert_eq!(cells(&read(lines.join(end)).unwrap()), dice);
        lines[699].replace_range(width - 1..width, "o");
        assert!(read(lines.join(end)).unwrap_err().contains("line 700"));
    }
}

#[test]
fn every_truncation_is_refused() {
    let whole = scene();
    assert!((0..whole.len()).all(|length| read(&whole[..length]).is_err()));
}

#[test]
fn damaged_empty_and_oversized_shapes_say_what_is_wrong() {
    let dot = || model([1; 3], &[[0; 3]]);
    let far = [("_t", "2000 2000 2000")];
    let doubling: Vec<Vec<u8>> =
        (0..40).map(|id| group(id, &[id + 1; 2])).chain([instance(40, 0), dot()]).collect();
    for (bytes, cause) in [
        (file(&[model([2; 3], &[])]), "empty"),
        (file(&[]), "empty"),
        (b"...\n...\n".to_vec(), "empty"),
        (b"##\n#\n".to_vec(), "line 2"),
        (b"##\n##\n\n##\n".to_vec(), "line 4"),
        (b"#o\n".to_vec(), "`o`"),
        (file(&[model([2; 3], &[[2, 0, 0]])]), "outside its model"),
        (
            file(&[chunk("SIZE", &[numbers(&[1; 3])]), chunk("XYZI", &[numbers(&[i32::MAX, 0])])]),
            "number of voxels",
        ),
        (file(&[model([i32::MAX; 3], &[[0; 3]])]), "1,073,741,824"),
        (file(&[dot(), group(0, &[1, 2]), instance(1, 0), transform(2, 1, 0, &far)]), "1,073,741,824"),
        (file(&[dot(), dot()]), "no scene"),
        (file(&[chunk("SIZE", &[numbers(&[1; 3])]), chunk("TDCZ", &[numbers(&[1; 4])])]), "unsupported"),
        (file(&[dot(), transform(0, 0, 0, &[])]), "cycle"),
        (file(&[dot(), instance(0, 5)]), "model 5"),
        (file(&[dot(), transform(0, 1, 0, &[("_r", "0")]), instance(1, 0)]), "cannot be read"),
        (file(&doubling), "1,000,000 nodes"),
    ] {
        let error = read(bytes).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}
