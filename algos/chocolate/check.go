package chocolate

import "fmt"

// Check returns nil if each break in turn snaps a piece that exists by then, along one of its
// grooves, and only single squares are left. Pieces may be taken in any order.
func Check(rows, cols int, breaks []Break) error {
	if err := validate(rows, cols); err != nil {
		return err
	}
	type size struct{ rows, cols int16 }
	at := make([]size, rows*cols) // of the piece whose top left square this is
	at[0] = size{int16(rows), int16(cols)}
	for i, b := range breaks {
		p := b.Piece
		corner := p.Top*cols + p.Left
		if p.Top < 0 || p.Top >= rows || p.Left < 0 || p.Left >= cols || int(at[corner].rows) != p.Rows || int(at[corner].cols) != p.Cols {
			return fmt.Errorf("chocolate: break %d is of %+v, which is not a piece", i, p)
		}
		if b.Groove < 0 || b.Groove >= p.Rows+p.Cols-2 {
			return fmt.Errorf("chocolate: break %d is along groove %d, which %+v lacks", i, b.Groove, p)
		}
		whole := at[corner]
		if kept := int16(b.Groove + 1); kept < whole.rows {
			at[corner].rows, at[corner+int(kept)*cols] = kept, size{whole.rows - kept, whole.cols}
		} else {
			kept -= whole.rows - 1
			at[corner].cols, at[corner+int(kept)] = kept, size{whole.rows, whole.cols - kept}
		}
	}
	for i, s := range at {
		if s != (size{1, 1}) {
			return fmt.Errorf("chocolate: square (%d, %d) is still joined to another", i/cols, i%cols)
		}
	}
	return nil
}
