package pdf

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// An objectWriter writes a PDF's objects in any order, and remembers only where each starts.
type objectWriter struct {
	w       *bufio.Writer // which keeps its first error for flush
	written int
	index   []byte // the cross-reference stream: each object's offset, from object 1
}

const offsetBytes = 8

func newObjectWriter(w io.Writer) *objectWriter {
	o := &objectWriter{w: bufio.NewWriter(w)}
	o.printf("%%PDF-1.7\n%%\xe2\xe3\xcf\xd3\n") // the comment marks the file as binary
	return o
}

func (o *objectWriter) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(o.w, format, args...)
	o.written += n
}

func (o *objectWriter) flush() error { return o.w.Flush() }

// reserve numbers an object that must be written later.
func (o *objectWriter) reserve() types.IndirectRef {
	o.index = append(o.index, make([]byte, offsetBytes)...)
	return *types.NewIndirectRef(len(o.index)/offsetBytes, 0)
}

func (o *objectWriter) add(object types.Object) types.IndirectRef {
	ref := o.reserve()
	o.write(ref, object)
	return ref
}

func (o *objectWriter) write(ref types.IndirectRef, object types.Object) {
	binary.BigEndian.PutUint64(o.index[(ref.ObjectNumber-1)*offsetBytes:], uint64(o.written))
	o.printf("%d 0 obj\n", ref.ObjectNumber)
	switch object := object.(type) {
	case nil:
		o.printf("null")
	case types.StreamDict:
		object.Dict["Length"] = types.Integer(len(object.Raw))
		o.printf("%s\nstream\n%s\nendstream", object.PDFString(), object.Raw)
	default:
		o.printf("%s", object.PDFString())
	}
	o.printf("\nendobj\n")
}

// finish writes the index as a stream, since a table could not point beyond 10 GB.
func (o *objectWriter) finish(catalogue types.IndirectRef) error {
	self, start := o.reserve(), o.written
	count := int(self.ObjectNumber)
	o.write(self, types.StreamDict{Raw: o.index, Dict: types.Dict{
		"Type": types.Name("XRef"), "Root": catalogue, "Size": types.Integer(count + 1),
		"Index": types.NewIntegerArray(1, count), "W": types.NewIntegerArray(0, offsetBytes, 0),
	}})
	o.printf("startxref\n%d\n%%%%EOF\n", start)
	return o.flush()
}
