"""Scoring a table in SQL, on one core, beside an expression written by hand."""

from . import data
from .system import TEXTBOOK, System, compare, heading, require


def run(system: System) -> None:
    heading("Scoring a table in SQL", "Way", "By hand", "Perceptrail", "Ratio")
    for samples, features in ((200_000, 20), (40_000, 100)):
        x, y = data.gaussian(system.random, samples, features)
        system.store("d", x, y)
        job = system.json("train", "d", *TEXTBOOK, "--epochs", 2, "--name", "m")
        kept = job["model"]["weights"][0]
        columns = ", ".join(f"features[{j + 1}] AS f{j}" for j in range(features))
        system.sql(f"""DROP TABLE IF EXISTS arrays, columns;
            CREATE TABLE arrays AS SELECT features FROM perceptron.samples WHERE dataset_id = {job['dataset_id']};
            CREATE TABLE columns AS SELECT {columns} FROM arrays;
            ALTER TABLE arrays SET (parallel_workers = 0); ALTER TABLE columns SET (parallel_workers = 0)""")
        system.settle()

        positives: set[str] = set()

        def timed(expression: str, table: str) -> float:
            query = f"SELECT count(*) FILTER (WHERE ({expression}) = '1') FROM {table}"
            positives.add(system.sql(query))
            assert len(positives) == 1, "the ways to predict disagree"
            return system.sql_time(query)

        def by_hand(column: str, first: int) -> str:
            terms = [f"({w!r})::float8 * {column.format(j + first)}" for j, w in enumerate(kept["weights"])]
            return f"CASE WHEN {' + '.join(terms)} + ({kept['bias']!r})::float8 >= 0 THEN '1' ELSE '0' END"

        on_arrays, on_columns = timed(by_hand("features[{}]", 1), "arrays"), timed(by_hand("f{}", 0), "columns")
        size = f"{samples:,} × {features}"
        for way, model in (("id", job["id"]), ("name", "'m'")):
            compare(f"{size}: `predict` by {way}", on_arrays, timed(f"perceptron.predict({model}, features)", "arrays"))
        compare(f"{size}: `predict_row` by id", on_columns, timed(f"perceptron.predict_row({job['id']}, to_jsonb(c))", "columns c"))
        compare(f"{size}: the exported expression", on_columns, timed(system.ctl("model", "export", "m", "--format", "sql"), "columns"))


def scoring(system: System, rows: int = 1_000_000, features: int = 20) -> None:
    """`ctl predict --into` may take 1.5 times as long as its peer, which is a ratio of 0.67."""
    heading("Scoring into a new table", "Peer", "By hand", "Perceptrail", "Ratio")
    system.store("d", *data.gaussian(system.random, 5_000, features))
    job = system.json("train", "d", "--preset", "practical")["id"]
    model = system.json("model", "export", job)
    names, kept, scaling, calibration = model["feature_names"], model["weights"][0], model["scaling"], model["calibration"]
    columns = ", ".join(f'4 * random() - 2 AS "{name}"' for name in names)
    system.sql(f"CREATE TABLE customers AS SELECT id, {columns} FROM generate_series(1, {rows}) id")
    terms = [f'({w!r})::float8 * (("{name}" - ({offset!r})::float8) / ({scale!r})::float8)'
             for name, w, offset, scale in zip(names, kept["weights"], scaling["offsets"], scaling["scales"])]
    score = f"{' + '.join(terms)} + ({kept['bias']!r})::float8"

    def drop(table: str) -> None:
        system.sql(f"DROP TABLE IF EXISTS {table}")
        system.settle()

    ours = system.time(lambda: system.ctl("predict", job, "--query", "TABLE customers", "--into", "scores"), lambda: drop("scores"))
    logit = f"({calibration['slope']!r})::float8 * score + ({calibration['intercept']!r})::float8"
    probability = f", 1 / (1 + exp(-({logit}))) AS probability"
    for peer, more, fence in (("the prediction alone", "", ""), ("the prediction and the probability", probability, "OFFSET 0")):
        statement = f"""CREATE TABLE by_hand AS
            SELECT id, CASE WHEN score >= ({model['threshold']!r})::float8 THEN '1' ELSE '0' END AS prediction{more},
            {job}::bigint AS job_id FROM (SELECT id, {score} AS score FROM customers {fence}) s"""
        theirs = system.time(lambda: system.sql(statement), lambda: drop("by_hand"))
        compare(f"{rows:,} × {features}: `CREATE TABLE AS` with {peer}", theirs, ours)
        agreed = system.sql("SELECT count(*) FROM scores JOIN by_hand USING (id, prediction)")
        require(int(agreed) == rows, "the ways to predict disagree")
