package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var fence = regexp.MustCompile("(?s)\n```(\\w+)\n(.*?)\n```(?:\n\n```text\n(.*?)\n```)?")

// A page's console, sql and python blocks run in order on one new database. The
// lines under a command, or in a text block that follows, must appear in its
// output in order; … stands for anything.
func TestTheManualIsTrue(t *testing.T) {
	for _, page := range []string{"README.md", "docs/tutorial.md", "docs/training.md", "docs/models.md", "docs/service.md", "docs/auditing.md", "docs/archives.md", "docs/arithmetic.md", "docs/data.md"} {
		t.Run(page, func(t *testing.T) {
			content, err := os.ReadFile(root + page)
			if err != nil {
				t.Fatal(err)
			}
			folder := t.TempDir()
			if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS(root+"examples")); err != nil {
				t.Fatal(err)
			}
			s, ran := newSystem(t), 0
			for _, block := range fence.FindAllStringSubmatch(string(content), -1) {
				switch language, code, want := block[1], block[2], block[3]; language {
				case "console":
					for _, step := range strings.Split("\n"+code, "\n$ ")[1:] {
						command, want, _ := strings.Cut(step, "\n")
						s.shows(folder, want, command, "sh")
					}
				case "sql":
					s.shows(folder, want, code, "ctl", "db", "shell", "--", "-X", "-v", "ON_ERROR_STOP=1")
				case "python":
					s.shows(folder, want, code, "python3")
				default:
					continue
				}
				ran++
			}
			if ran == 0 {
				t.Error("the page has no example")
			}
		})
	}
}

// shows feeds input to a program, which may fail only if the page shows its refusal.
func (s *system) shows(folder, want, input string, program ...string) {
	for _, tool := range []string{"psql", "python3"} {
		if _, err := exec.LookPath(tool); err != nil {
			s.Skip(tool, " is not installed")
		}
	}
	cmd := exec.Command(program[0], program[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Env = folder, strings.NewReader(input+"\n"), append(os.Environ(), "DATABASE_URL="+s.url)
	out, err := cmd.CombinedOutput()
	if (err != nil) != strings.HasPrefix(want, "ctl: ") {
		s.Fatalf("%s\nended with %v:\n%s", input, err, out)
	}
	if strings.Contains(string(out), "\n(0 rows)") && !strings.Contains(input, "perceptron.removals") {
		s.Errorf("%s\nfinds nothing", input)
	}
	tidy := func(line string) string { return strings.Join(strings.Fields(line), " ") }
	lines := strings.Split(string(out), "\n")
	for wanted := range strings.Lines(want) {
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(tidy(wanted)), "…", ".*") + "$")
		for len(lines) > 0 && !pattern.MatchString(tidy(lines[0])) {
			lines = lines[1:]
		}
		if len(lines) == 0 {
			s.Fatalf("%s\ndoes not show %q:\n%s", input, wanted, out)
		}
	}
}
