package search

// A checkpoint comes after this many steps or this much work, which bounds the
// replay that a seek needs. At the default budget, at most fourteen copy the table.
const checkpointSteps, checkpointWork = 300_000, 2_500_000

// A Player moves back and forth through one run. It keeps a few checkpoints
// and replays from the nearest, not a snapshot per step.
type Player struct {
	now         moment
	checkpoints []moment
	recording   Recording
	recorded    bool
}

type moment struct {
	*Search
	tally tally
}

func (m moment) clone(spare []entry) moment { return moment{m.Search.clone(spare), m.tally} }

// NewPlayer returns a player that has not yet recorded its run.
func NewPlayer(r Request) (*Player, error) {
	s, err := Start(r)
	if err != nil {
		return nil, err
	}
	p := &Player{now: moment{s, newTally(s)}, recording: newRecording(s)}
	p.checkpoints = []moment{p.now.clone(nil)}
	return p, nil
}

// Record does about that much more work on the first pass over the run. It
// returns the work done so far, and the recording once the run has ended.
func (p *Player) Record(work int) (int, *Recording) {
	for until := p.now.work + work; !p.recorded; {
		if p.now.event.ends() {
			p.recorded = true
			p.recording.finish(p.now.Search)
			break
		}
		if p.now.work >= until {
			return p.now.work, nil
		}
		p.step()
		p.recording.observe(p.now.Search)
		if last := p.checkpoints[len(p.checkpoints)-1]; p.now.steps >= last.steps+checkpointSteps || p.now.work >= last.work+checkpointWork {
			p.checkpoints = append(p.checkpoints, p.now.clone(nil))
		}
	}
	return p.recording.Work, &p.recording
}

// Seek returns the state after that step, from 0 to Recording.LastStep. It
// first completes the recording, if need be.
func (p *Player) Seek(step int) (Frame, error) {
	p.Record(MaxBudget + 1)
	if step < 0 || step > p.recording.LastStep {
		return Frame{}, outOfRange("step", 0, int64(p.recording.LastStep), "")
	}
	nearest := p.checkpoints[0]
	for _, checkpoint := range p.checkpoints {
		if checkpoint.steps <= step {
			nearest = checkpoint
		}
	}
	if p.now.steps > step || p.now.steps < nearest.steps {
		p.now = nearest.clone(p.now.table)
	}
	for p.now.steps < step {
		p.step()
	}
	return p.now.frame(), nil
}

func (p *Player) step() {
	p.now.step()
	if p.now.event == pushed {
		p.now.tally.add(p.now.next-p.now.low, p.now.current.count()+p.now.costs[p.now.op])
	}
}
