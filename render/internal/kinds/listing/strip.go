package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A function is a declaration with the text of its file.
type function struct {
	*ast.FuncDecl
	file   *token.File
	source []byte
}

func readFunctions(folder string) (map[string]function, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	functions := map[string]function{}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files := token.NewFileSet()
		parsed, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, declaration := range parsed.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok {
				functions[f.Name.Name] = function{f, files.File(f.Pos()), source}
			}
		}
	}
	return functions, err
}

func isRecorder(e ast.Expr) bool {
	name, ok := e.(*ast.Ident)
	return ok && name.Name == "rec"
}

// hookIn returns the call if a statement is only a call of the recorder.
func hookIn(statement ast.Stmt) *ast.CallExpr {
	var call *ast.CallExpr
	switch s := statement.(type) {
	case *ast.DeferStmt:
		call = s.Call
	case *ast.ExprStmt:
		call, _ = s.X.(*ast.CallExpr)
	}
	if call != nil {
		if method, ok := call.Fun.(*ast.SelectorExpr); ok && isRecorder(method.X) {
			return call
		}
	}
	return nil
}

// withoutHooks returns the function's lines, and for each hook the line that it reports on:
// the signature for Enter, and otherwise the statement before it, or the line that opens its block.
func (f function) withoutHooks() (lines []string, marks map[string]int) {
	cut, hookLines, reported := map[int]bool{}, map[int]bool{}, map[string]int{}
	cutLast := func(before, recorder ast.Node) {
		for at := before.End(); at < recorder.End(); at++ {
			cut[f.file.Offset(at)] = true
		}
	}
	scan := func(opening token.Pos, statements []ast.Stmt) {
		for _, statement := range statements {
			hook := hookIn(statement)
			if hook == nil {
				opening = statement.Pos()
				continue
			}
			for line := f.file.Line(statement.Pos()); line <= f.file.Line(statement.End()); line++ {
				hookLines[line] = true
			}
			if len(hook.Args) == 0 {
				continue
			}
			label, _ := strconv.Unquote(string(f.source[f.file.Offset(hook.Args[0].Pos()):f.file.Offset(hook.Args[0].End())]))
			if reported[label] = f.file.Line(opening); hook.Fun.(*ast.SelectorExpr).Sel.Name == "Enter" {
				reported[label] = f.file.Line(f.Pos())
			}
		}
	}
	ast.Inspect(f.FuncDecl, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BlockStmt:
			scan(n.Lbrace, n.List)
		case *ast.CaseClause:
			scan(n.Colon, n.Body)
		case *ast.CallExpr:
			if last := len(n.Args) - 1; last > 0 && isRecorder(n.Args[last]) {
				cutLast(n.Args[last-1], n.Args[last])
			}
		case *ast.FuncType:
			if all := n.Params.List; len(all) > 1 && len(all[len(all)-1].Names) == 1 && isRecorder(all[len(all)-1].Names[0]) {
				cutLast(all[len(all)-2], all[len(all)-1])
			}
		}
		return true
	})

	var text []byte
	kept := map[int]int{} // from lines of the file to lines of the listing
	count := 1
	for at := f.Pos(); at < f.End(); at++ {
		if offset, line := f.file.Offset(at), f.file.Line(at); !cut[offset] && !hookLines[line] {
			text, kept[line] = append(text, f.source[offset]), count
			if f.source[offset] == '\n' {
				count++
			}
		}
	}
	marks = map[string]int{}
	for label, line := range reported {
		marks[label] = kept[line]
	}
	return strings.Split(string(text), "\n"), marks
}
