//! The benchmark's worker for the machine's limits: `memcpy bytes=N` and `fma flops=N`.
//!
//! The driver compiles it for this processor alone. `io.tadpole.bench.Worker` describes the requests.

use std::hint::black_box;
use std::sync::Barrier;
use std::time::{Duration, Instant};

/// Independent sums: twelve vector registers of them hide the latency of two FMA units.
const SUMS: usize = if cfg!(target_feature = "avx512f") { 192 } else { 96 };

enum Work {
    Copy { from: Vec<u8>, to: Vec<u8> },
    Fma { flops: usize },
}

fn multiply_and_add(flops: usize) {
    let (mut sums, factor) = (black_box([1f32; SUMS]), black_box(0.5f32));
    for _ in 0..flops / (2 * SUMS) {
        sums.iter_mut().for_each(|sum| *sum = sum.mul_add(factor, factor));
    }
    black_box(sums);
}

/// The nanoseconds of one pass, in which each share runs on a thread of its own.
fn time(shares: Vec<impl FnMut() + Send>, least: Duration) -> f64 {
    let (start_line, count) = (Barrier::new(shares.len()), shares.len());
    let passes_per_second: f64 = std::thread::scope(|scope| {
        let run = |mut share| {
            let start_line = &start_line;
            scope.spawn(move || {
                start_line.wait();
                rate(&mut share, least)
            })
        };
        shares.into_iter().map(run).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    1e9 * count as f64 / passes_per_second
}

fn rate(share: &mut impl FnMut(), least: Duration) -> f64 {
    let (start, mut passes) = (Instant::now(), 0.0);
    while passes == 0.0 || start.elapsed() < least {
        share();
        passes += 1.0;
    }
    passes / start.elapsed().as_secs_f64()
}

impl Work {
    fn time(&mut self, threads: usize, least: Duration) -> f64 {
        match self {
            Self::Copy { from, to } => {
                let part = from.len().div_ceil(threads);
                let parts = from.chunks(part).zip(to.chunks_mut(part));
                time(parts.map(|(from, to)| move || black_box(&mut *to).copy_from_slice(from)).collect(), least)
            }
            Self::Fma { flops } => time(vec![|| multiply_and_add(*flops / threads); threads], least),
        }
    }
}

fn main() {
    let (mut threads, mut work) = (1, None);
    for request in std::io::stdin().lines().map_while(Result::ok) {
        let words: Vec<&str> = request.split([' ', '=']).collect();
        let number = words[words.len() - 1].parse().unwrap_or(0usize);
        let mut answer = String::new();
        match words[0] {
            "describe" => answer = "the C library's memcpy, and a loop of FMA instructions".to_owned(),
            "threads" => threads = number,
            "prepare" => {
                let copy = || Work::Copy { from: vec![1; number], to: vec![2; number] };
                let ready = work.insert(if words[2] == "fma" { Work::Fma { flops: number } } else { copy() });
                answer = format!("{} -1", ready.time(threads, Duration::ZERO));
            }
            "time" => answer = work.as_mut().unwrap().time(threads, Duration::from_millis(number as u64)).to_string(),
            _ => work = None,
        }
        println!("@ok {answer}");
    }
}
