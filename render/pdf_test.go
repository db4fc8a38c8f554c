package render_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/validate"

	"github.com/cleave/cleave/render"
	"github.com/cleave/cleave/render/internal/testenv"
)

func drawnAs(t *testing.T, format, kind string, opts render.Options) []byte {
	t.Helper()
	var file bytes.Buffer
	opts.Format = format
	if err := render.Figure(t.Context(), &file, kind, opts); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func fromPNG(t *testing.T, data []byte) image.Image {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// poppler gives a PDF to one of Poppler's programs, which must not complain.
func poppler(t *testing.T, file []byte, program string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(file), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return out
}

// worstBlock returns the largest difference in any channel between the means of two images' squares of pixels.
func worstBlock(a, b image.Image, side int) (worst int) {
	for top := 0; top+side <= a.Bounds().Dy(); top += side {
		for left := 0; left+side <= a.Bounds().Dx(); left += side {
			var red, green, blue int
			for i := range side * side {
				r1, g1, b1, _ := a.At(left+i%side, top+i/side).RGBA()
				r2, g2, b2, _ := b.At(left+i%side, top+i/side).RGBA()
				red, green, blue = red+int(r1)-int(r2), green+int(g1)-int(g2), blue+int(b1)-int(b2)
			}
			worst = max(worst, max(red, -red, green, -green, blue, -blue)/257/side/side)
		}
	}
	return worst
}

// halved is an image at half its size.
type halved struct{ image.Image }

func (h halved) At(x, y int) color.Color {
	var red, green, blue uint32
	for i := range 4 {
		r, g, b, _ := h.Image.At(2*x+i%2, 2*y+i/2).RGBA()
		red, green, blue = red+r, green+g, blue+b
	}
	return color.RGBA64{uint16(red / 4), uint16(green / 4), uint16(blue / 4), 0xffff}
}

func TestAPDFAgreesWithItsPNG(t *testing.T) {
	// Poppler moves glyphs and lines to whole pixels, so it paints at twice the size and squares are compared.
	const side, tolerance = 12, 22
	painted := func(file []byte, page string) image.Image {
		return halved{fromPNG(t, poppler(t, file, "pdftoppm", "-r", "192", "-f", page, "-singlefile", "-png", "-"))}
	}
	for i, kind := range render.Kinds() {
		opts := render.Options{Theme: []string{"light", "dark", "print"}[i%3], Lang: []string{"en", "zh"}[i%2], Execute: true}
		if kind.Name == "trace" {
			opts.Set = map[string]string{"file": "testdata/halve.py", "call": "halve([1, 2, 3, 4])"}
			testenv.Program(t, "python3")
		}
		file := drawnAs(t, "pdf", kind.Name, opts)
		if worst := worstBlock(fromPNG(t, drawnAs(t, "png", kind.Name, opts)), painted(file, "1"), side); worst > tolerance {
			t.Errorf("%s differs by %d", kind.Name, worst)
		}
	}
	// Pages share their large shapes, and the comparison can tell one step from the next.
	opts := render.Options{Set: map[string]string{"k": "5", "notes": "false"}, Step: "all"}
	fourth := painted(drawnAs(t, "pdf", "tromino", opts), "4")
	for _, opts.Step = range []string{"3", "4"} {
		if worst := worstBlock(fromPNG(t, drawnAs(t, "png", "tromino", opts)), fourth, side); worst <= tolerance != (opts.Step == "4") {
			t.Errorf("page 4 differs from step %s by %d", opts.Step, worst)
		}
	}
}

func TestAPDFsTextCanBeCopied(t *testing.T) {
	for _, c := range []struct {
		kind string
		opts render.Options
		want []string
	}{
		{"closest-pair", render.Options{}, []string{"Distance", "p₁₂", "√5 ≈ 2.236", "n(n − 1)/2 = 66"}},
		{"recurrence", render.Options{Lang: "zh", Step: "all"}, []string{"结点数", "第 2 层有 4 个规模为 n/4 的子问题"}},
		{"tromino", render.Options{Set: map[string]string{"k": "1", "show": "storyboard"}}, []string{"(1) ", "(2) "}},
		{"tromino", render.Options{Set: map[string]string{"k": "1"}, Step: "all"}, []string{"Cut it into four 1 × 1 quadrants"}},
	} {
		file := drawnAs(t, "pdf", c.kind, c.opts)
		text := string(poppler(t, file, "pdftotext", "-", "-"))
		for _, want := range c.want {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %q in\n%s", c.kind, want, text)
			}
		}
		strict := model.NewStatelessConfiguration()
		strict.ValidationMode = model.ValidationStrict
		parsed, err := pdfcpu.Read(t.Context(), bytes.NewReader(file), strict)
		if err == nil {
			err = validate.XRefTable(t.Context(), parsed)
		}
		if err != nil {
			t.Errorf("%s: %v", c.kind, err)
		}
		if !bytes.Equal(file, drawnAs(t, "pdf", c.kind, c.opts)) || len(file) > 100_000 {
			t.Errorf("%s: the file changes, or is large at %d bytes", c.kind, len(file))
		}
	}
}

func TestAPDFHasATitleAltTextAndAPageAStep(t *testing.T) {
	set := map[string]string{"caption": `A (hull\ 凸包`, "alt": "Seven) corners", "frames": "1,3,last"}
	file := drawnAs(t, "pdf", "hull", render.Options{Set: set, Step: "all"})
	facts := strings.Join(strings.Fields(string(poppler(t, file, "pdfinfo", "-"))), " ")
	for _, want := range []string{`Title: A (hull\ 凸包`, "Tagged: yes", "Pages: 3"} {
		if !strings.Contains(facts, want) {
			t.Errorf("no %q in %s", want, facts)
		}
	}
	if structure := poppler(t, file, "pdfinfo", "-struct", "-"); bytes.Count(structure, []byte("Figure")) != 3 {
		t.Errorf("the structure is\n%s", structure)
	}
	if !bytes.Contains(file, []byte("/Alt<FEFF0053006500760065006E0029")) {
		t.Error("the alt text is missing")
	}
}

func TestNoPictureShowsAWordBackwards(t *testing.T) {
	named := func(name string) map[string]string {
		return map[string]string{"points": "{" + name + ": [0, 0], ב: [1, 1], أ: [7, 2], Zoë: [3, 9], 北京: [9, 9]}"}
	}
	for _, kind := range []string{"hull", "closest-pair"} {
		for name, format := range map[string]string{"שלום": "svg", "القاهرة": "png", "ת״א": "pdf"} {
			err := render.Figure(t.Context(), new(bytes.Buffer), kind, render.Options{Format: format, Set: named(name)})
			if err == nil || !strings.Contains(err.Error(), `"`+name+`", which is written from right to left`) {
				t.Errorf("%s in a %s gives %v", name, kind, err)
			}
		}
		drawnAs(t, "svg", kind, render.Options{Set: named("א")}) // a letter alone has no direction
	}
}
