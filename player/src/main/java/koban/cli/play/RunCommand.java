package koban.cli.play;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Plays a map without a window: for scripts, bots and bug reports.",
        footer = "%nActions: " + Answer.ACTIONS + ".")
@SuppressWarnings("NullAway.Init")
final class RunCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MAP", description = "A map file, or a pack for its first map.")
    private Path path;

    @Parameters(
            index = "1..*",
            paramLabel = "ACTION",
            description = "What to do. With none, one a line is read from standard input.")
    private List<String> actions = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", description = "Decides every roll. Random by default.")
    private @Nullable Long seed;

    @Option(names = "--json", description = "Print each state as one line of JSON.")
    private boolean json;

    @Override
    protected int run() throws InputException, UnreadableMapException {
        for (String action : actions) {
            if (!Answer.isAction(action)) {
                throw wrongCall(Answer.unknown(action));
            }
        }
        TileMap map = readPlayableMap(path);
        // Small enough for a JSON reader that holds numbers as doubles.
        long gameSeed = seed != null ? seed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        Answer answer = print(Answer.atStart(Engine.start(map, gameSeed)));
        if (actions.isEmpty()) {
            answerInput(answer);
        }
        for (String action : actions) {
            answer = print(answer.then(action));
        }
        return DONE;
    }

    private void answerInput(Answer first) throws InputException {
        Answer answer = first;
        try (BufferedReader in = in()) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String action = line.replace("\uFEFF", "").strip();
                if (!action.isEmpty()) {
                    answer = print(answer.then(action));
                }
                if (out().checkError()) {
                    // Whoever read the answers has gone, and the input may be endless.
                    return;
                }
            }
        } catch (IOException e) {
            throw new InputException("Standard input cannot be read: " + IoMessages.reason(e));
        }
    }

    private Answer print(Answer answer) {
        if (json) {
            printJson(StateJson.of(answer));
        } else {
            StateText.of(answer).forEach(out()::println);
        }
        return answer;
    }
}
