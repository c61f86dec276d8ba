//! A server on loopback that plays both the makers and conda-forge, with small archives.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use crate::resources::catalogue::{ALL, Archive, Place, Resource};
use crate::resources::download::{Network, sha256};

#[derive(Clone, Copy)]
pub enum Fault {
    Missing,
    Altered,
    BreaksOff,
    IgnoresRanges,
}

#[derive(Default)]
struct State {
    files: HashMap<String, Vec<u8>>,
    faults: HashMap<&'static str, Fault>,
    requests: Vec<String>,
}

pub struct Mirror {
    address: String,
    state: Arc<Mutex<State>>,
    /// The real catalogue, with this server's addresses and checksums.
    pub catalogue: Vec<Resource>,
}

impl Mirror {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let mut state = State::default();
        let mut catalogue = ALL.to_vec();
        for source in catalogue.iter_mut().flat_map(|it| &mut it.sources) {
            let bytes = miniature(&source.archive);
            let archive = &mut source.archive;
            archive.bytes = bytes.len() as u64;
            archive.sha256 = sha256(&bytes[..]).unwrap().leak();
            let folder = match &mut archive.place {
                Place::CondaForge(platform) => format!("conda/{platform}"),
                Place::Maker(folder) => {
                    *folder = format!("{address}/maker").leak();
                    "maker".into()
                }
            };
            state
                .files
                .insert(format!("/{folder}/{}", archive.file), bytes);
        }
        let state = Arc::new(Mutex::new(state));
        let shared = Arc::clone(&state);
        std::thread::spawn(move || {
            for client in listener.incoming() {
                answer(client.unwrap(), &mut shared.lock().unwrap());
            }
        });
        Self {
            address,
            state,
            catalogue,
        }
    }

    pub fn network(&self) -> Network {
        Network::new(format!("{}/conda", self.address), None)
    }

    /// Sets how the sources, `maker` and `conda`, misbehave from now on.
    pub fn set_faults(&self, faults: &[(&'static str, Fault)]) {
        self.state.lock().unwrap().faults = faults.iter().copied().collect();
    }

    /// The sources asked since the last call.
    pub fn requests(&self) -> String {
        std::mem::take(&mut self.state.lock().unwrap().requests).join(", ")
    }
}

fn answer(mut client: TcpStream, state: &mut State) {
    let lines = BufReader::new(&client).lines().map(Result::unwrap);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head[0].split(' ').nth(1).unwrap();
    let source = path.split('/').nth(1).unwrap();
    let range = head
        .iter()
        .find_map(|line| line.strip_prefix("range: bytes="));
    let from = range.map(|range| range.trim_end_matches('-').parse::<usize>().unwrap());
    state
        .requests
        .push(format!("{source}{}", from.map_or("", |_| " (rest)")));

    let fault = state.faults.get(source).copied();
    let mut body = state.files[path].clone();
    let (status, mut body) = match (fault, from) {
        (Some(Fault::Missing), _) => (404, Vec::new()),
        (Some(Fault::IgnoresRanges), _) | (_, None) => (200, body),
        (_, Some(from)) => (206, body.split_off(from)),
    };
    let length = body.len();
    match fault {
        Some(Fault::Altered) => body[length / 2] ^= 1,
        Some(Fault::BreaksOff) => body.truncate(length / 2),
        _ => {}
    }
    let head =
        format!("HTTP/1.1 {status} -\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
    client
        .write_all(&[head.as_bytes(), &body].concat())
        .unwrap();
}

/// An archive laid out like the real one. Each file holds the name of its resource.
fn miniature(archive: &Archive) -> Vec<u8> {
    let mut files = vec![("unrelated/file".to_owned(), Vec::new())];
    for resource in ALL {
        for source in resource.sources.iter().filter(|it| it.archive == *archive) {
            for name in [
                "meta.json",
                "part/data",
                &format!("{}/big", resource.unused[0]),
            ] {
                let path = format!("{}/{}/{name}", source.parent, resource.name);
                files.push((path.trim_start_matches('/').into(), resource.name.into()));
            }
        }
    }
    if archive.file.ends_with(".tar.bz2") {
        let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
        encoder.write_all(&tar(&files)).unwrap();
        encoder.finish().unwrap()
    } else if archive.file.ends_with(".conda") {
        let level = ruzstd::encoding::CompressionLevel::Uncompressed;
        let package = ruzstd::encoding::compress_to_vec(&tar(&files)[..], level);
        zip(&[
            ("metadata.json".into(), b"{}".into()),
            ("pkg-model.tar.zst".into(), package),
        ])
    } else {
        zip(&files)
    }
}

fn tar(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap()
}

fn zip(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
