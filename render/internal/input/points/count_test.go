package points

import (
	"fmt"
	"strings"
	"testing"
)

func TestARowThatLacksACoordinateIsNoCount(t *testing.T) {
	for text, want := range map[string]string{
		"\t2\n1\t2\n3\t4\n": "lacks its x", "2\n\t2\n1\t2\n3\t4\n": "lacks its x", "\t2\n\t2\n1\t2\n3\t4\n": "lacks its x",
		"\t2\tAB\n1\t2\tC\n3\t4\tD\n": "lacks its x", "2\t\tAB\n1\t2\tC\n3\t4\tD\n": "y is missing",
		"\t2\n\t1\t2\n\t3\t4\n": "<nil>", "\t2\n1 2\n3 4\n": "<nil>", "2\t\n1\t2\n3\t4\n": "<nil>",
	} {
		if _, err := Read(t.Context(), "p", []byte(text), Options{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestACountMayBeFollowedByAName(t *testing.T) {
	for _, text := range []string{"3 triangle\n0 0\n1 2\n3 1\n", "3\tberlin52\r\n0,0\r\n1,2\r\n3,1", "2024 survey\nx,y\n0,0\n1,2\n3,1\n"} {
		if set, err := Read(t.Context(), "p", []byte(text), Options{}); err != nil || len(set.Points) != 3 {
			t.Errorf("%q: %v, %v", text, set, err)
		}
	}
	_, err := Read(t.Context(), "p", []byte("4 square\n0 0\n1 2\n3 1\n"), Options{})
	if err == nil || !strings.Contains(err.Error(), "says 4") {
		t.Errorf("a wrong count gives %v", err)
	}
}
