package points

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cleave/cleave/render/internal/input"
)

// agree compares the reading of a long file with that of its whole text, and reports whether the
// middle was plain.
func agree(t *testing.T, data []byte) bool {
	t.Helper()
	q := request{name: "f", limit: Limit}
	got, err := q.readLong(t.Context(), bytes.NewReader(data), int64(len(data)))
	if got == nil && err == nil {
		return false
	}
	if want, wantErr := q.readWhole(t.Context(), data); err != nil || wantErr != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("they differ, with errors %v and %v", err, wantErr)
	}
	return true
}

func TestLongTablesAreReadInBlocksOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const rows = 25_000
	for i, c := range []struct{ before, format, after string }{
		{"", "%.0f %.0f\n", ""},
		{"2 rbox D2\n25000\n", "%.16g %.16g \n", ""},
		{"\ufeffTowns\r\ny,x\r\n", "%.3f,%.2f\r\n", "# the end\r\n1,2"},
		{"# x y\n", "%.18e\t%.18e\n", ""},
		{"名称,横坐标,纵坐标\n", "New Town , %.1f, %v,,\n", ""},
		{`"","x","y","when"` + "\n", `"a, b","%.1f",%.4f,1/5/26` + "\n\n", "\x1a"},
		{"", "   %12.3e   %12.3e\n", ""},
	} {
		runtime.GOMAXPROCS(1 + i%4)
		if !agree(t, slices.Concat([]byte(c.before), manyRows(rows, c.format), []byte(c.after))) {
			t.Errorf("%q was not read in blocks", c.format)
		}
	}
}

func TestTheMiddleOfALongTableIsRefusedAsAShortOneIs(t *testing.T) {
	for _, c := range []struct{ header, usual, odd, want string }{
		{"name,x,y\n", "A,1,2\n", "Subtotal,1,2\n", "looks like a summary"},
		{"name,x,y\n", "A,1,2\n", "# 2,1,2\n", "could be a comment"},
		{"x,y,z\n", "1,2,0\n", "1,2,3\n", "third coordinate"},
		{"x y\n", "1.200 2.300\n", "950 100\n", "thousands separator"},
	} {
		usual := strings.Repeat(c.usual, 20_000)
		if _, err := Read(t.Context(), "f", []byte(c.header+usual+c.odd+usual), Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v", c.odd, err)
		}
	}
}

// One odd line in the middle must either mean what it does in a short file, or not count as plain.
func TestOddLinesInLongTables(t *testing.T) {
	pieces := []string{"", "7", "7", "7", "-0", "1,5", "0.125", "1e30", "1e-30", "1e999", "9007199254740993", "A", "a b", `"a"`, `"3"`, `""`,
		`"a""b"`, "#", " # 1", "% ", "// ", "```", "\r", " ", "\t", "é", "+.5", "5.", "1e", "-", "Total", "\x00"}
	random, plain := rand.New(rand.NewPCG(3, 4)), 0
	for range 500 {
		separator := []string{",", ";", "\t", " "}[random.IntN(4)]
		headings := [][]string{{"x", "y"}, {"name", "x", "y"}, {"y", "x", "name"}, {"x", "note", "y"}}[random.IntN(4)]
		cells := slices.Repeat([]string{"12"}, len(headings))
		usual := strings.Repeat(strings.Repeat(" ", 100)+strings.Join(cells, separator)+"\n", 700)
		cells = append(cells, "")[:len(cells)+random.IntN(5)/4]
		cells[random.IntN(len(cells))] = pieces[random.IntN(len(pieces))] + pieces[random.IntN(3)/2*random.IntN(len(pieces))]
		odd := strings.Join(cells, separator) + "\n"
		t.Run("", func(t *testing.T) {
			if t.Logf("%q under %q", odd, headings); agree(t, []byte(strings.Join(headings, separator)+"\n"+usual+odd+usual)) {
				plain++
			}
		})
	}
	if plain < 100 {
		t.Errorf("only %d were plain", plain)
	}
}

func TestJoiningBuildersIsLikeAddingTheirPoints(t *testing.T) {
	numbers := []string{"0", "0", "1", "-25", "0.5", "0.001", "1e15", "3e20", "1e30", "2e-25", "0.1234567890123456789"}
	random := rand.New(rand.NewPCG(5, 6))
	for range 5000 {
		var joined, part, whole Builder
		for range 1 + random.IntN(4) {
			x, y, name := numbers[random.IntN(len(numbers))], numbers[random.IntN(4)], "A"[:random.IntN(2)]
			if part.Add(x, y, name) != nil || whole.Add(x, y, name) != nil {
				t.Fatal(x, y)
			}
			if random.IntN(2) == 0 {
				joined.join(&part)
				part = Builder{}
			}
		}
		joined.join(&part)
		got, _ := joined.Set()
		if want, _ := whole.Set(); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestNearestAgreesWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 200_000 {
		text := fmt.Sprintf("%de%d", random.Uint64()>>random.IntN(64), random.IntN(40)-32)
		switch i % 3 {
		case 0:
			text = strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(20)-10), 'f', random.IntN(25), 64)
		case 1: // on and beside the midpoints between float64 values
			text = fmt.Sprintf("%d.%s", 1<<52+random.Int64N(1<<52), []string{"499", "5", "501"}[random.IntN(3)])
		}
		want, _ := strconv.ParseFloat(text, 64)
		if n, ok := parseNumber(text); !ok || n.nearest() != want {
			t.Fatalf("%s: got %v, want %v", text, n.nearest(), want)
		}
	}
}

// endless is a pipe that repeats a line for ever.
type endless struct {
	line string
	sent int
}

func (e *endless) Read(data []byte) (int, error) {
	for i := range data {
		data[i] = e.line[(e.sent+i)%len(e.line)]
	}
	e.sent += len(data)
	return len(data), nil
}

func TestTheLimitIsFoundWithoutHoldingTheFile(t *testing.T) {
	const limit = 1000
	for _, line := range []string{"1 2\n", "(1, 2)\n", `{"x": 1, "y": 2}` + "\n"} {
		pipe := &endless{line: line}
		_, err := request{name: "-", limit: limit}.load(t.Context(), input.Files{Stdin: io.LimitReader(pipe, 1<<24)})
		if err == nil || !strings.HasPrefix(err.Error(), "stdin:1001:") || !strings.Contains(err.Error(), "limit of 1,000") || pipe.sent > 1<<16 {
			t.Errorf("%q: read %d bytes, and got %v", line, pipe.sent, err)
		}
	}
	files := input.Files{FS: fstest.MapFS{"f": {Data: bytes.Repeat([]byte("1 2\n"), 4_000_001)}}}
	var before, after runtime.MemStats
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	runtime.ReadMemStats(&before)
	_, err := request{name: "f", limit: 3_000_000}.load(t.Context(), files)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "limit of 3 million") || used > 8<<20 {
		t.Errorf("allocated %d bytes, and got %v", used, err)
	}
}
