package pgcopy

import (
	"bytes"
	"context"
	"io"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	chunkBytes = 256 << 10
	// queuedChunks lets the producer run ahead of the server through a burst.
	queuedChunks = 32

	// MaxBuffered is about the most memory that the rows on their way to the server take.
	MaxBuffered = 2 * queuedChunks * chunkBytes
)

var chunks = sync.Pool{New: func() any { return new(Rows) }}

// Stream is a COPY that runs while its rows are being made.
type Stream struct {
	queue  chan *Rows
	cancel context.CancelFunc
	ended  chan struct{}
	err    error // set before ended is closed
}

func copySQL(target string) string { return "COPY " + target + " FROM STDIN (FORMAT binary)" }

// Start begins a COPY into target, a table with its columns. conn is busy
// until Finish or Abort returns.
func Start(ctx context.Context, conn *pgconn.PgConn, target string) *Stream {
	ctx, cancel := context.WithCancel(ctx)
	c := &Stream{queue: make(chan *Rows, queuedChunks), cancel: cancel, ended: make(chan struct{})}
	go func() {
		defer close(c.ended)
		defer cancel()
		_, c.err = conn.CopyFrom(ctx, framed(&chunkReader{queue: c.queue, stop: ctx.Done()}), copySQL(target))
	}()
	return c
}

// Send queues the rows, and returns an empty buffer for the next ones.
func (c *Stream) Send(rows *Rows) (*Rows, error) {
	select {
	case c.queue <- rows:
		return NewChunk(), nil
	case <-c.ended:
		return rows, c.err
	}
}

// Finish sends the last rows, and waits until the server has taken all.
func (c *Stream) Finish(rows *Rows) error {
	if _, err := c.Send(rows); err != nil {
		return err
	}
	close(c.queue)
	<-c.ended
	return c.err
}

// Abort ends the COPY if it still runs, which leaves the connection closed.
func (c *Stream) Abort() {
	c.cancel()
	<-c.ended
}

// Copy is a COPY of rows that are all at hand.
func Copy(ctx context.Context, conn *pgconn.PgConn, target string, rows Rows) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := conn.CopyFrom(ctx, bytes.NewReader(slices.Concat([]byte(copyHeader), rows, []byte(copyTrailer))), copySQL(target))
	return err
}

func framed(rows io.Reader) io.Reader {
	return io.MultiReader(bytes.NewBufferString(copyHeader), rows, bytes.NewBufferString(copyTrailer))
}

// Release gives a chunk back for NewChunk to reuse.
func Release(chunk *Rows) { chunks.Put(chunk) }

// NewChunk returns an empty buffer. Send and Finish take it over.
func NewChunk() *Rows {
	chunk := chunks.Get().(*Rows)
	*chunk = (*chunk)[:0]
	return chunk
}

type chunkReader struct {
	queue  <-chan *Rows
	stop   <-chan struct{}
	chunk  *Rows
	unread []byte
}

func (r *chunkReader) Read(p []byte) (int, error) {
	for len(r.unread) == 0 {
		if r.chunk != nil {
			Release(r.chunk)
			r.chunk = nil
		}
		select {
		case r.chunk = <-r.queue:
		case <-r.stop:
			return 0, context.Canceled
		}
		if r.chunk == nil {
			return 0, io.EOF
		}
		r.unread = *r.chunk
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}
