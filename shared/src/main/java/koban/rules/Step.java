package koban.rules;

import java.util.List;
import koban.rules.action.Refusal;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** What came of an action. A refused one leaves the game as it was, with no events. */
public record Step(Game game, List<Event> events, @Nullable Refusal refusal) {}
