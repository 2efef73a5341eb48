package koban.analysis.fair;

import koban.rules.action.Action;

/**
 * An action that the rules allow.
 *
 * @param sure whether hints lead from here to a win, wherever the treasure is and whatever is hidden
 */
public record Hint(Action action, boolean sure) {}
