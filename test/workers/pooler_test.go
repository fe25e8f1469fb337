//go:build unix

package workers

import "testing"

func TestEveryQueryModeInTheURLWorks(t *testing.T) {
	d := newDatabase(t)
	for _, mode := range []string{"cache_describe", "describe_exec", "exec", "simple_protocol"} {
		pooled := d.At(d.Proxy().URL + "&default_query_exec_mode=" + mode)
		worker := pooled.Worker()
		pooled.Ctl("train", "noisy", "--epochs", "3").Exits(0)
		worker.Stop()
	}
}

func TestLostPreparedStatementPointsToThePooler(t *testing.T) {
	d := newDatabase(t)
	d.Exec(`CREATE FUNCTION public.forget() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN EXECUTE 'EXECUTE gone'; END $$;
		CREATE TRIGGER forget BEFORE INSERT ON perceptron.tasks EXECUTE FUNCTION public.forget()`)
	d.Ctl("train", "noisy").Exits(1, "prepared statement", "add default_query_exec_mode=cache_describe")
}
