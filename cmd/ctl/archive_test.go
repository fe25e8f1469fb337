package main

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptrail/internal/db/dbtest"
)

// notRestored lists the tables about a job that an import does not fill.
var notRestored = []string{
	"checkpoints", "checkpoint_parts", // only for going on with a job
	"model_names", "searches", // in the manifest, but they belong to the database that they were in
}

// storedRows returns, by table, the hash of all rows about a job or its dataset, without the columns that an import changes.
func (s *system) storedRows(job int64) map[string]string {
	owners := map[string]string{"tasks": "id = $1", "datasets": "id = (perceptron.job($1)).dataset_id"}
	for _, c := range column[[]string](s, `
		SELECT ARRAY[relname::text, attname::text] FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
		WHERE relnamespace = 'perceptron'::regnamespace AND relkind = 'r' AND attname IN ('job_id', 'dataset_id') AND relname <> 'tasks' ORDER BY attname`) {
		owners[c[0]] = map[string]string{"job_id": "job_id = $1", "dataset_id": "dataset_id = (SELECT (perceptron.job($1)).dataset_id)"}[c[1]]
	}
	rows := map[string]string{}
	for table, owned := range owners {
		if !slices.Contains(notRestored, table) {
			rows[table] = value[string](s, `
				SELECT count(*) || ' ' || coalesce(CASE WHEN count(*) = 1 AND length(min(row)) < 1500 THEN min(row) ELSE md5(string_agg(row, '' ORDER BY row)) END, '')
				FROM (SELECT (to_jsonb(t) - '{id, job_id, dataset_id, from_job, worker_id, river_job_id, submitted_in, imported_from, restored_by, restored_at}'::text[])::text AS row
				      FROM perceptron.`+table+` t WHERE `+owned+`) r`, job)
		}
	}
	return rows
}

type importedJob struct {
	JobID      int64 `json:"job_id"`
	ArchivedID int64 `json:"archived_id"`
	Created    bool
	Dataset    string
}

// moveEveryJob prunes all finished jobs into archives, imports those into a new database, and compares the two. It returns the new one.
func (s *system) moveEveryJob() *system {
	type before struct {
		rows        map[string]string
		predictions string
	}
	describe := func(s *system, job int64) (b before) {
		if b.rows = s.storedRows(job); b.rows["results"] != "0 " {
			b.predictions = s.ctl("predict", job, value[string](s, `SELECT (perceptron.job($1)).dataset_id::text`, job))
		}
		return b
	}
	jobs := map[int64]before{}
	for _, job := range column[int64](s, `SELECT id FROM perceptron.jobs WHERE finished_at IS NOT NULL`) {
		jobs[job] = describe(s, job)
	}
	s.ctl("db", "prune", "--older-than", "1ms", "--named", "--yes", "--archive", filepath.Join(s.TempDir(), "new", "folder"))
	s.equal("jobs left", 0, value[int](s, `SELECT count(*) FROM perceptron.jobs WHERE finished_at IS NOT NULL`))

	other := connectTo(s.T, dbtest.New(s.T))
	other.exec(`ALTER TABLE perceptron.tasks ALTER id RESTART 500; ALTER TABLE perceptron.datasets ALTER id RESTART 70`)
	for _, path := range column[string](s, `SELECT archive FROM perceptron.removals WHERE archive IS NOT NULL GROUP BY 1 ORDER BY min(object_id)`) {
		content, err := os.ReadFile(path)
		s.equal("reading the archive", nil, err)
		s.equal("its SHA-256", fmt.Sprintf("%x", sha256.Sum256(content)), value[string](s, `SELECT DISTINCT archive_sha256 FROM perceptron.removals WHERE archive = $1`, path))
		for _, job := range decode[[]importedJob](other, "job", "import", path) {
			want, got := jobs[job.ArchivedID], describe(other, job.JobID)
			s.equal(fmt.Sprint("the rows of job ", job.ArchivedID), want.rows, got.rows)
			s.equal(fmt.Sprint("the predictions of job ", job.ArchivedID), want.predictions, got.predictions)
			delete(jobs, job.ArchivedID)
		}
	}
	s.equal("jobs in no archive", 0, len(jobs))
	other.ctl("job", "verify", "--all")
	return other
}

func TestEveryKindOfJobSurvivesAnArchive(t *testing.T) {
	s := newSystem(t)
	csv, libsvm := blobs(120, 5, 2)
	many, _ := blobs(120, 4, 3)
	notes := "id,shop,note,colour,label\n"
	for i := range 120 {
		notes += fmt.Sprintf("k%d,s%d,%s word%d,%s,%d\n", i, i%25, []string{"very good", "not so good", ""}[i%3], i%11, []string{"red", "blue", ""}[i%5%3], i%3%2)
	}
	for name, content := range map[string]string{"two": csv, "two.svm": libsvm, "three": many, "huge": "x,y\n1e200,a\n-1e200,b\n1e200,b\n"} {
		s.ctl("dataset", "import", s.file(name, content))
	}
	s.ctl("dataset", "import", s.file("notes", notes), "--text", "note", "--group", "shop", "--label", "label")
	for _, flags := range []string{
		"two --threshold recall=0.9 --holdout 0.2 --bins 3 --pairs --name base --timeout 36h",
		"two --from base",
		"two --preset textbook --kernel poly --degree 3 --scale maxabs --seed 9007199254740993",
		"two.svm --preset textbook --init random",
		"three",
		"notes --holdout 0.2",
	} {
		s.train(strings.Fields(flags), "--epochs", 4)
	}
	s.ctl("model", "evaluate", "base", "two")
	s.refuses(1, "too large", "train", "huge", "--preset", "textbook")
	s.ctl("job", "cancel", s.train("two", "--detach", "--queue", "nobody"))

	other := s.moveEveryJob()
	s.equal("the model that a job started from", "base", value[string](other, `SELECT (perceptron.job(from_job)).name FROM perceptron.jobs WHERE init = 'model'`))
	other.refuses(1, "imported from an archive", "job", "retry", value[int64](other, `SELECT id FROM perceptron.jobs WHERE state = 'failed'`))
}

func TestEveryJobOfTheReleaseSurvivesAnArchive(t *testing.T) {
	t.Parallel()
	url := dbtest.Empty(t)
	dbtest.RestoreRelease(t, url)
	s := connectTo(t, url)
	s.ctl("db", "migrate")
	// One of these has a log, and no model.
	s.exec(`SELECT perceptron.cancel(id) FROM perceptron.jobs WHERE finished_at IS NULL`)
	s.moveEveryJob()
}

// The file holds a job of the release's database. It must never be written again.
func TestAnArchiveOfVersion1StillImports(t *testing.T) {
	t.Parallel()
	s := connectTo(t, dbtest.New(t))
	s.ctl("job", "import", "testdata/archive-version-1.zip")
	s.ctl("job", "verify", 1, "--digest", "dcf6998408426bff249d29ba8be079c0de5c3e28aad1934f6f5d5762c32b7a6c")
}

func TestImportingAnArchive(t *testing.T) {
	s := newSystem(t)
	job, path := s.train(root+"examples/lihang.csv", "--name", "book"), filepath.Join(t.TempDir(), "book.zip")
	s.ctl("job", "export", "book", "-o", path)
	imports := func(s *system) importedJob { return decode[[]importedJob](s, "job", "import", path)[0] }
	s.equal("where it was trained", importedJob{job, job, false, "lihang.csv@1"}, imports(s))
	s.ctl("job", "delete", job, "--named", "--yes")
	s.equal("once it was deleted", importedJob{job + 1, job, true, "lihang.csv@1"}, imports(s))
	s.equal("a second time", importedJob{job + 1, job, false, "lihang.csv@1"}, imports(s))
	s.refuses(0, "book.zip", "job", "show", job+1)

	other := connectTo(t, dbtest.New(t))
	other.ctl("dataset", "import", s.file("lihang.csv", "x,y\n1,a\n2,b\n"))
	submitter := dbtest.Connect(t, other.url).NewRole("")
	other.exec(`SELECT perceptron.grant_rights('submitter', $1)`, submitter.Name)
	connectTo(t, submitter.URL).refuses(1, "only the owner", "job", "import", path)
	s.equal("beside newer data of that name", importedJob{1, job, true, "lihang.csv-archived@1"}, imports(other))
	s.equal("there a second time", importedJob{1, job, false, "lihang.csv-archived@1"}, imports(other))
	s.equal("names given", 0, value[int](other, `SELECT count(*) FROM perceptron.model_names`))
}

func TestExportingAndVerifyingAnArchive(t *testing.T) {
	s := newSystem(t)
	const markup = `<script>alert(1)</script>`
	job := s.train(s.file("<b>data", markup+",y\n1,<i>\n-1,b\n"), "--name", "<img src=x>")
	s.ctl("model", "evaluate", job, s.file("later.csv", markup+",region,y\n1,<u>north,<i>\n-1,south,b\n"), "--by", "region")
	folder := t.TempDir()
	path := filepath.Join(folder, "proof")
	s.ctl("job", "export", job, "-o", path)
	s.refuses(1, "different datasets", "job", "export", job, s.train(root+"examples/or.csv"), "-o", path)
	s.refuses(1, "has not finished", "job", "export", s.train("or.csv", "--detach", "--queue", "nobody"), "-o", path)
	files, _ := os.ReadDir(folder)
	s.equal("files after failed exports", 1, len(files))

	digest, home := value[string](s, `SELECT digest FROM perceptron.models WHERE job_id = $1`, job), filepath.Join(folder, "home")
	for given, want := range map[string]string{digest: "is verified", strings.Repeat("0", 64): "not the one given", digest[:8]: "only the start"} {
		verify := exec.Command("ctl", "job", "verify", "proof", "--digest", given)
		verify.Dir, verify.Env = folder, append(os.Environ(), "DATABASE_URL=", "PERCEPTRAIL_HOME="+home)
		if out, err := verify.CombinedOutput(); !strings.Contains(string(out), want) || (err == nil) != (given == digest) {
			t.Errorf("--digest %s: %v, want %q in\n%s", given, err, want, out)
		}
	}
	s.refuses(1, "not a Perceptrail archive", "job", "verify", root+"examples/or.csv")
	if _, err := os.Stat(home); err == nil {
		t.Error("verifying a file made an embedded database")
	}

	archive, err := zip.OpenReader(path)
	s.equal("opening", nil, err)
	defer archive.Close()
	page, _ := fs.ReadFile(archive, "report.html")
	for _, want := range []string{digest, "&lt;script&gt;alert(1)", "&lt;img src=x&gt;", "&lt;b&gt;data", "learning_rate", "100.0%", "Strongest features", "later.csv", "&lt;u&gt;north"} {
		s.equal("the report has "+want, true, strings.Contains(string(page), want))
	}
	for _, live := range []string{"<script", "<img", "<b>", "<i>", "<u>"} {
		s.equal("the report has "+live, false, strings.Contains(string(page), live))
	}
}

func TestPruneDeletesOnlyWhatItHasArchived(t *testing.T) {
	s := newSystem(t)
	job, folder := s.train(root+"examples/lihang.csv"), filepath.Join(t.TempDir(), "archives")
	prune := []string{"db", "prune", "--older-than", "1ms", "--yes", "--archive"}
	archives := func() []string {
		paths, _ := filepath.Glob(filepath.Join(folder, "*"))
		return paths
	}
	s.ctl(prune, folder, "--dry-run")
	s.refuses(1, "not a directory", prune, s.file("file", ""))
	const nudge = `ALTER TABLE perceptron.updates DISABLE TRIGGER guard; UPDATE perceptron.updates SET score = score + %d WHERE step = 1; ALTER TABLE perceptron.updates ENABLE TRIGGER guard`
	s.exec(fmt.Sprintf(nudge, 1))
	s.refuses(1, "failed verification", prune, folder)
	s.exec(fmt.Sprintf(nudge, -1))
	s.equal("archives so far", 0, len(archives()))

	// The lock holds the command between its archive and its deletion, where it is killed.
	holder := connectTo(t, s.url)
	holder.exec(`BEGIN; SELECT FROM perceptron.tasks FOR KEY SHARE`)
	killed := exec.Command("ctl", append(prune, folder, "--database-url", s.url)...)
	s.equal("starting", nil, killed.Start())
	for !value[bool](s, `SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid' AND query LIKE '%begin_removal%')`) {
		<-time.After(10 * time.Millisecond)
	}
	s.equal("killing", nil, killed.Process.Kill())
	_ = killed.Wait() // It was killed.
	holder.exec(`ROLLBACK`)
	s.ctl("job", "verify", job)
	s.ctl("job", "verify", archives())

	s.refuses(0, "archived in "+folder, prune, folder)
	s.equal("archives after a second run", 2, len(archives()))
}

func TestPruneKeepsADamagedJobAndGoesOn(t *testing.T) {
	s := newSystem(t)
	changed, sound := s.train(root+"examples/lihang.csv"), s.train("lihang.csv")
	cut, later := s.train(root+"examples/and.csv"), s.train(root+"examples/xor.csv", "--epochs", 3)
	s.exec(fmt.Sprintf(`ALTER TABLE perceptron.updates DISABLE TRIGGER guard;
		UPDATE perceptron.updates SET score = score + 1 WHERE job_id = %d AND step = 1;
		DELETE FROM perceptron.updates WHERE job_id = %d AND step = 2;
		ALTER TABLE perceptron.updates ENABLE TRIGGER guard`, changed, cut))
	folder := t.TempDir()
	stdout, stderr, code := s.try("db", "prune", "--older-than", "1ms", "--yes", "--archive", folder)
	s.equal("exit code", 1, code)
	for _, job := range []int64{changed, cut} {
		s.equal(stderr, true, strings.Contains(stderr, fmt.Sprintf("job %d differs", job)))
	}
	s.equal(stdout, 2, strings.Count(stdout, "archived in"))
	s.equal("kept", []int64{changed, cut}, column[int64](s, `SELECT id FROM perceptron.jobs ORDER BY id`))
	s.equal("archived", []int64{sound, later}, column[int64](s, `SELECT object_id FROM perceptron.removals ORDER BY 1`))
	s.equal("logs to purge", 0, value[int](s, `SELECT count(*) FROM perceptron.leftovers`))
	archives, _ := filepath.Glob(filepath.Join(folder, "*"))
	s.equal("archives", 2, len(archives))
	s.ctl("job", "verify", archives)
}
