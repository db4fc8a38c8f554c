package inflate

import (
	"bytes"
	"compress/flate"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/adler32"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/iotest"

	other "github.com/klauspost/compress/zlib"
)

// text mixes noise, runs and repeats from near and far. Skewed bytes get codes of every length.
func text(r *rand.Rand, length int) []byte {
	out, skewed, repeats := []byte{}, r.IntN(2) == 0, r.IntN(4)
	for len(out) < length {
		n := 1 + r.IntN(1<<r.IntN(11))
		back := min(len(out), 1+r.IntN(1<<r.IntN(16)))
		repeat := back > 0 && r.IntN(4) < repeats
		for range n {
			switch {
			case repeat:
				out = append(out, out[len(out)-back])
			case skewed:
				out = append(out, byte(2*r.ExpFloat64()))
			default:
				out = append(out, byte(r.Int()))
			}
		}
	}
	return out[:length]
}

// compress takes either of two encoders, at any level, and ends blocks at random.
func compress(r *rand.Rand, data []byte) []byte {
	var out bytes.Buffer
	var w interface {
		io.WriteCloser
		Flush() error
	}
	if level := r.IntN(12) - 2; r.IntN(2) == 0 {
		w, _ = zlib.NewWriterLevel(&out, level)
	} else {
		w, _ = other.NewWriterLevel(&out, level)
	}
	for piece := range slices.Chunk(data, 1+len(data)/(1+r.IntN(5))) {
		_, _ = w.Write(piece)
		_ = w.Flush()
	}
	_ = w.Close()
	return out.Bytes()
}

func inflate(stream []byte) ([]byte, error) { return io.ReadAll(NewReader(bytes.NewReader(stream))) }

func TestStreamsComeBackWhole(t *testing.T) {
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		want := text(r, r.IntN(1<<r.IntN(21)))
		got, err := io.ReadAll(NewReader(iotest.HalfReader(bytes.NewReader(compress(r, want)))))
		if err != nil || !bytes.Equal(got, want) {
			t.Fatalf("seed %d: %d of %d bytes, %v", seed, len(got), len(want), err)
		}
	}
}

func TestAStreamCutShortGivesOnlyTrueBytesThenAnError(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		want := text(r, r.IntN(1<<r.IntN(19)))
		stream := compress(r, want)
		for i := range 30 {
			n := r.IntN(len(stream))
			if i < 8 {
				n = max(0, len(stream)-1-i)
			}
			if got, err := inflate(stream[:n]); !errors.Is(err, io.ErrUnexpectedEOF) || !bytes.HasPrefix(want, got) {
				t.Fatalf("seed %d, %d of %d bytes: %v", seed, n, len(stream), err)
			}
		}
	}
}

func TestTheSourcesErrorIsPassedOn(t *testing.T) {
	if _, err := io.ReadAll(NewReader(iotest.ErrReader(io.ErrClosedPipe))); !errors.Is(err, io.ErrClosedPipe) {
		t.Error(err)
	}
}

// checkBlocks gives deflate blocks the checksum that the library's reading calls for, so that only
// the blocks decide the verdict.
func checkBlocks(t *testing.T, blocks []byte) {
	in := bytes.NewReader(blocks)
	want, oracleErr := io.ReadAll(flate.NewReader(in))
	if oracleErr == nil {
		blocks = binary.BigEndian.AppendUint32(slices.Clone(blocks[:len(blocks)-in.Len()]), adler32.Checksum(want))
	}
	r := NewReader(bytes.NewReader(append([]byte{0x78, 0x9c}, blocks...)))
	got, err := io.ReadAll(r)
	if oracleErr == nil && (err != nil || !bytes.Equal(got, want)) {
		t.Fatalf("%d bytes and %v, not the library's %d", len(got), err, len(want))
	}
	if _, corrupt := errors.AsType[flate.CorruptInputError](oracleErr); corrupt && (err == nil || len(got) > len(want)) {
		t.Fatalf("%d bytes and %v, where the library stops at %d with %v", len(got), err, len(want), oracleErr)
	}
}

func TestDamageIsJudgedAsByTheLibrary(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		blocks := compress(r, text(r, r.IntN(2000)))[2:]
		for range 100 {
			changed := slices.Clone(blocks)
			changed[r.IntN(min(len(changed), 1<<r.IntN(12)))] ^= 1 << r.IntN(8)
			checkBlocks(t, changed)
		}
	}
}

func FuzzBlocks(f *testing.F) {
	for seed := range uint64(30) {
		r := rand.New(rand.NewPCG(seed, 0))
		f.Add(compress(r, text(r, r.IntN(600)))[2:])
	}
	f.Fuzz(checkBlocks)
}
