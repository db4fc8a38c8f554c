package record

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
)

// Write writes the record's file, with a line for each student, so that a large class is never in memory as text.
func (r Record) Write(w io.Writer) error {
	students := r.Students
	r.Version, r.Students = version, nil
	var head bytes.Buffer
	_ = json.Indent(&head, encode(r), "", " ") // it has just been encoded
	file := bufio.NewWriter(w)
	_, _ = file.Write(bytes.TrimSuffix(head.Bytes(), []byte("null\n}"))) // Flush reports any error
	separator := "[\n"
	for _, student := range students {
		_, _ = file.WriteString(separator + "  " + string(encode(student)))
		separator = ",\n"
	}
	if len(students) == 0 {
		_, _ = file.WriteString("[")
	}
	_, _ = file.WriteString("\n ]\n}\n")
	return file.Flush()
}

func encode(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings and finite numbers always marshal
	return bytes.TrimSpace(text.Bytes())
}
