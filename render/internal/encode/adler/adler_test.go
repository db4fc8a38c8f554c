package adler

import (
	"bytes"
	"hash/adler32"
	"math/rand/v2"
	"testing"
)

func TestSumsAreTheStandardLibrarys(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	texts := [][]byte{bytes.Repeat([]byte{255}, 1<<20)} // the largest sums
	for range 200 {
		text := make([]byte, random.IntN(1<<random.IntN(14)))
		for i := range text {
			text[i] = byte(random.Uint32())
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		cut, want := random.IntN(len(text)+1), Sum(adler32.Checksum(text))
		first, rest := Empty.Add(text[:cut]), text[cut:]
		if added, joined := first.Add(rest), first.Join(Empty.Add(rest), len(rest)); added != want || joined != want {
			t.Fatalf("%d bytes, cut at %d: %x added and %x joined, not %x", len(text), cut, added, joined, want)
		}
	}
}
