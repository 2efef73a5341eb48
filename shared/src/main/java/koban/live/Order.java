package koban.live;

/**
 * A command and who gave it.
 *
 * @param moderator whether they may start and stop hunts, as the broadcaster may too
 */
public record Order(Viewer viewer, boolean moderator, ChatCommand command) {
    public boolean startsOrStops() {
        return moderator && (command == ChatCommand.Word.START || command == ChatCommand.Word.STOP);
    }
}
