package picture

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"

	"github.com/cleave/cleave/render/internal/encode/png"
	"github.com/cleave/cleave/render/internal/encode/svg"
)

// A picture that stands alone has no manifest to tell whether it has been edited, so it carries a digest of the rest of itself.

const digestKeyword = "cleave digest"

var (
	svgSeal = regexp.MustCompile(` data-digest="[0-9a-f]{16}"`)
	pngSeal = regexp.MustCompile(`tEXt` + digestKeyword + `\x00[0-9a-f]{16}`)
)

func isPNG(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG")) }

func seal(data []byte) []byte {
	digest := fmt.Sprintf("%.8x", sha256.Sum256(data))
	if isPNG(data) {
		return png.WithText(data, digestKeyword, digest)
	}
	return bytes.Replace(data, []byte(svg.Signature), fmt.Appendf(nil, "%s data-digest=%q", svg.Signature, digest), 1)
}

// unseal returns a picture without its digest, and whether it had one.
func unseal(data []byte) ([]byte, bool) {
	const lengthBytes, checksumBytes = 4, 4 // around a PNG's chunk
	if at := svgSeal.FindIndex(data); at != nil && !isPNG(data) {
		return slices.Concat(data[:at[0]], data[at[1]:]), true
	}
	if at := pngSeal.FindIndex(data); at != nil && isPNG(data) && at[1]+checksumBytes <= len(data) {
		return slices.Concat(data[:at[0]-lengthBytes], data[at[1]+checksumBytes:]), true
	}
	return data, false
}

// withPlainLineEnds undoes what git does to an SVG on Windows.
func withPlainLineEnds(data []byte) []byte {
	if isPNG(data) {
		return data
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}
