//! `bindgen MODULE.wasm FOLDER`: wasm-bindgen's generator, at the version that the lock file gives the module.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [module, folder] = std::env::args()
        .skip(1)
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| "usage: bindgen MODULE FOLDER")?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
