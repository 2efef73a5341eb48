package koban.live;

/** Something that happened in a tick. Each carries what may be told of it. */
public sealed interface HuntEvent {
    record Started(HuntView hunt) implements HuntEvent {}

    /** A round of clues: the latest clue of each chest sought. */
    record CluesTold(HuntView hunt) implements HuntEvent {}

    record Found(Find find) implements HuntEvent {}

    record Ended(HuntView hunt, Ending ending) implements HuntEvent {}

    record Refused(Viewer viewer, Refusal why) implements HuntEvent {}

    enum Ending {
        ALL_FOUND,
        TIME_UP,
        STOPPED
    }

    enum Refusal {
        NOT_A_MODERATOR,
        ALREADY_RUNNING,
        NOT_RUNNING,
        NO_ROOM
    }
}
