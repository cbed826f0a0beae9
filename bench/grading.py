"""grading.py KNIGHT: times `knight grade` on a class of 30, and on a function in each language."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

REPETITIONS = 3

# The usual breadth-first search for `infinite`. DIP is how far it may go behind the start.
SEARCHES = {
    "py": """
def minKnightMoves(x, y):
    x, y = abs(x), abs(y)
    jumps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a * b) == 2]
    queue, seen = [(0, 0, 0)], {(0, 0)}
    for u, v, moves in queue:
        if (u, v) == (x, y):
            return moves
        for a, b in jumps:
            if -DIP <= u + a <= x + 2 and -DIP <= v + b <= y + 2 and (u + a, v + b) not in seen:
                seen.add((u + a, v + b))
                queue.append((u + a, v + b, moves + 1))
    return -1
""",
    "js": """
function minKnightMoves(x, y) {
  [x, y] = [Math.abs(x), Math.abs(y)];
  const queue = [[0, 0, 0]], seen = new Set();
  for (const [u, v, moves] of queue) {
    if (u < -DIP || v < -DIP || u > x + 2 || v > y + 2 || seen.has(1000 * u + v)) continue;
    if (u === x && v === y) return moves;
    seen.add(1000 * u + v);
    for (const a of [-2, -1, 1, 2]) for (const b of [-2, -1, 1, 2])
      if (Math.abs(a * b) === 2) queue.push([u + a, v + b, moves + 1]);
  }
  return -1;
}
""",
    "java": """
class Solution {
  public int minKnightMoves(int x, int y) {
    x = Math.abs(x); y = Math.abs(y);
    int[] arms = {-2, -1, 1, 2};
    Queue<int[]> queue = new ArrayDeque<>(List.of(new int[3]));
    Set<Integer> seen = new HashSet<>();
    for (int[] at; (at = queue.poll()) != null;) {
      int u = at[0], v = at[1];
      if (u < -DIP || v < -DIP || u > x + 2 || v > y + 2 || !seen.add(1000 * u + v)) continue;
      if (u == x && v == y) return at[2];
      for (int a : arms) for (int b : arms)
        if (Math.abs(a * b) == 2) queue.add(new int[] {u + a, v + b, at[2] + 1});
    }
    return -1;
  }
}
""",
    "cpp": """
class Solution {
 public:
  int minKnightMoves(int x, int y) {
    x = abs(x), y = abs(y);
    unordered_set<int> seen;
    for (deque<array<int, 3>> queue(1); !queue.empty(); queue.pop_front()) {
      auto [u, v, moves] = queue.front();
      if (u < -DIP || v < -DIP || u > x + 2 || v > y + 2) continue;
      if (!seen.insert(1000 * u + v).second) continue;
      if (u == x && v == y) return moves;
      for (int a : {-2, -1, 1, 2}) for (int b : {-2, -1, 1, 2})
        if (abs(a * b) == 2) queue.push_back({u + a, v + b, moves + 1});
    }
    return -1;
  }
};
""",
}

# Wrong, so that shrinking and naming are timed too, and with no time of their own.
GUESSES = {
    "py": "def f(x, y): return 0",
    "js": "const f = (x, y) => 0;",
    "java": "class A { int f(int x, int y) { return 0; } }",
    "cpp": "int f(int x, int y) { return 0; }",
}


def search(ending: str, is_clamped: bool = False) -> str:
    return SEARCHES[ending].replace("DIP", "0" if is_clamped else "2")


def grade(*arguments: str | Path) -> tuple[float, Counter[str]]:
    """The median seconds, and the verdicts."""
    seconds = []
    for _ in range(REPETITIONS):
        start = time.perf_counter()
        words = [sys.argv[1], "grade", "infinite", "--json", *arguments]
        lines = subprocess.run(words, capture_output=True, text=True, check=False).stdout
        seconds.append(time.perf_counter() - start)
    verdicts = Counter(json.loads(line)["verdict"] for line in lines.splitlines())
    return statistics.median(seconds), verdicts


def time_class(folder: Path) -> None:
    folder.mkdir()
    for number, ending in enumerate(["py", "py", "js", "java", "cpp"] * 6):
        (folder / f"{number}.{ending}").write_text(search(ending, is_clamped=number % 3 == 0))
    seconds, verdicts = grade(folder)
    assert verdicts == {"accepted": 20, "wrong answer": 10}, verdicts
    print(f"a class of 30: {seconds:.1f} s")


def time_beside_wrapper(folder: Path) -> None:
    function, program = folder / "function.py", folder / "program.py"
    function.write_text(search("py"))
    program.write_text(search("py") + "print(minKnightMoves(*map(int, input().split())))")
    ours, verdicts = grade(function)
    theirs, their_verdicts = grade("--", sys.executable, "-S", program)
    assert verdicts == their_verdicts == {"accepted": 1}
    print(f"a search in Python: {ours:.2f} s; started for each case {theirs:.2f} s", end="")
    print(f"; ratio {theirs / ours:.1f}")


def time_overhead(folder: Path) -> None:
    for ending, source in GUESSES.items():
        file = folder / f"guess.{ending}"
        file.write_text(source)
        one, _ = grade(file, "--moves", "0")
        many, verdicts = grade(file, "--random", "5000")
        assert verdicts == {"wrong answer": 1}, verdicts
        print(f".{ending}: one case {one:.2f} s; the hard cases and 5,000 more {many:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        time_overhead(Path(scratch))
        time_beside_wrapper(Path(scratch))
        time_class(Path(scratch) / "class")
