package koban.analysis.bots;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import koban.analysis.deduction.Deduction;
import koban.analysis.fair.HintFollower.Logbook;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Unplayable;
import koban.rules.dice.Dice;

/**
 * Lets a bot play a map many times. Each game has seeds of its own, and only whole numbers are added up, so the
 * report is the same on any number of threads.
 */
public final class Simulation {
    /** A thread's counts and searches take about this much for each tile of the map, at their worst. */
    private static final int BYTES_A_TILE = 16;

    private final TileMap map;
    private final BotKind kind;
    private final int runs;
    private final long seed;
    private final Deduction atStart;
    private final Logbook logbook = new Logbook();
    private final AtomicLong nextRun = new AtomicLong();

    private Simulation(TileMap map, BotKind kind, int runs, long seed) {
        this.map = map;
        this.kind = kind;
        this.runs = runs;
        this.seed = seed;
        atStart = new Deduction(Engine.start(map, seed).view());
    }

    /** As {@link #run(TileMap, BotKind, int, long, int)}, on every core. */
    public static SimulationReport run(TileMap map, BotKind kind, int runs, long seed) {
        return run(map, kind, runs, seed, Runtime.getRuntime().availableProcessors());
    }

    /**
     * Plays a map that is not {@link Unplayable}, on threads of the caller's priority.
     *
     * @throws CancellationException if the calling thread is interrupted, which it then stays
     */
    public static SimulationReport run(TileMap map, BotKind kind, int runs, long seed, int threads) {
        if (runs < 1 || threads < 1) {
            throw new IllegalArgumentException("a simulation needs at least one run and one thread");
        }
        long roomFor = Runtime.getRuntime().maxMemory() / 3 / ((long) BYTES_A_TILE * map.width() * map.height());
        int workers = (int) Math.max(1, Math.min(Math.min(threads, runs), roomFor));
        Simulation simulation = new Simulation(map, kind, runs, seed);
        return new SimulationReport(kind, workers == 1 ? simulation.work() : simulation.share(workers));
    }

    private Tally share(int workers) {
        ExecutorService pool = Executors.newFixedThreadPool(workers, Simulation::daemon);
        try {
            List<Future<Tally>> parts = pool.invokeAll(Collections.<Callable<Tally>>nCopies(workers, this::work));
            Tally total = parts.get(0).get();
            for (Future<Tally> part : parts.subList(1, workers)) {
                total.add(part.get());
            }
            return total;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            throw new IllegalStateException("a bot failed", failed.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private Tally work() {
        Tally tally = new Tally(map.area());
        for (long run = nextRun.getAndIncrement(); run < runs; run = nextRun.getAndIncrement()) {
            Dice dice = Dice.stream(seed, run);
            Game game = Engine.start(map, dice.nextLong());
            Playout.play(game, kind.create(dice.nextLong(), view -> new Deduction(atStart, view), logbook), tally);
        }
        return tally;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "koban-bots");
        thread.setDaemon(true);
        return thread;
    }
}
