package koban.analysis.findings;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import koban.analysis.fair.FairSolver;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Odds;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class FindingsTest {
    private static final long PLENTY = 100_000_000;

    @Test
    void soundMapHasNone() {
        assertThat(check(draw("S.+.C", ".#-#L", "R.<.X"))).isEmpty();
    }

    @Test
    void missingTreasureIsHiddenAsFarAsTheEnergyGoes() {
        TileMap map = energy(4, draw("S......."));

        assertThat(mended(map, FindingCode.NO_TREASURE, Severity.ERROR, null).treasure())
                .isEqualTo(new Pos(4, 0));
    }

    @Test
    void blockedStartIsTheOnlyFindingOfItsMap() {
        TileMap map = draw("S,,L,X").edit(draft -> draft.terrain(0, 0, Terrain.WALL));

        assertThat(mended(map, FindingCode.START_BLOCKED, Severity.ERROR, Pos.ORIGIN)
                        .terrain(0, 0))
                .isEqualTo(Terrain.GRASS);
    }

    @Test
    void walledInTreasureIsAnErrorEvenWithChestsAndOpensAtTheThinnestWall() {
        TileMap map = draw("S.##X", "L.##.", "...#.");

        assertThat(only(map).message()).startsWith("The treasure is walled in.");
        assertThat(mended(map, FindingCode.NO_SURE_ROUTE, Severity.ERROR, new Pos(4, 0)))
                .isEqualTo(draw("S.##X", "L.##.", "....."));
    }

    @Test
    void timerThatNoRouteFitsIsLengthenedJustEnough() {
        TileMap lane = draw("S" + ".".repeat(298) + "X")
                .withSettings(settings -> settings.with(Settings.ENERGY, 400).with(Settings.TIMER, 1));
        TileMap fork = draw("S.9.X", ".###.", ".....").with(Settings.TIMER, 1);

        assertThat(mended(lane, FindingCode.TIMER_TOO_SHORT, Severity.ERROR, null)
                        .settings()
                        .timer())
                .isEqualTo(150);
        assertThat(mended(fork, FindingCode.TIMER_TOO_SHORT, Severity.ERROR, null)
                        .settings()
                        .timer())
                .isEqualTo(2);
    }

    @Test
    void timerThatOnlyADearRouteFitsSaysWhatThatNeeds() {
        TileMap map = draw("S9X", "...")
                .withSettings(settings -> settings.with(Settings.ENERGY, 4).with(Settings.TIMER, 1));

        assertThat(only(map).message()).endsWith("fits in 1 s. One takes 2 s. With 10 energy, a quicker one fits.");
    }

    @Test
    void timerAndEnergyThatAreBothShortAreBothNamed() {
        assertThat(check(draw("S....X")
                        .withSettings(
                                settings -> settings.with(Settings.ENERGY, 2).with(Settings.TIMER, 1))))
                .extracting(Finding::code)
                .containsExactly(FindingCode.TIMER_TOO_SHORT, FindingCode.NO_SURE_ROUTE);
    }

    @Test
    void unfairMapNeedsLuckAndGetsItsFairEnergy() {
        TileMap map = energy(5, draw("o.S...o").with(Settings.WARMTH, List.of()));

        assertThat(only(map).message()).startsWith("Needs luck: 3 energy short");
        assertThat(mended(map, FindingCode.NEEDS_LUCK, Severity.WARNING, new Pos(6, 0))
                        .settings()
                        .energy())
                .isEqualTo(8);
    }

    @Test
    void amongMoundsTheFixForNoSureRouteMakesTheMapFairToo() {
        TileMap map = energy(3, draw("o.S...o").with(Settings.WARMTH, List.of()));
        Finding gravest = check(map).get(0);

        assertThat(gravest.code()).isEqualTo(FindingCode.NO_SURE_ROUTE);
        assertThat(gravest.fix().change().apply(map)).isEqualTo(energy(8, map));
        assertThat(check(energy(8, map))).isEmpty();
    }

    @Test
    void timerThatOnlyALuckyPlayerMeetsIsLengthened() {
        TileMap map = draw("o.S...o").with(Settings.WARMTH, List.of()).with(Settings.TIMER, 2);

        assertThat(mended(map, FindingCode.NEEDS_LUCK, Severity.WARNING, null)
                        .settings()
                        .timer())
                .isEqualTo(4);
    }

    @Test
    void whatPutsAMapBeyondTheProofIsNamed() {
        mended(draw("S.o").with(Settings.SIGHT, 3), FindingCode.BEYOND_PROOF, Severity.NOTE, null);
        mended(draw("<S.o"), FindingCode.BEYOND_PROOF, Severity.NOTE, Pos.ORIGIN);
    }

    @Test
    void walledInMoundIsAnErrorButOneBeyondAnotherIsNot() {
        assertThat(mended(draw("S.oo#o"), FindingCode.NO_SURE_ROUTE, Severity.ERROR, new Pos(5, 0)))
                .isEqualTo(draw("S.oo.o"));
    }

    @Test
    void gateWithNoKeyGetsOne() {
        assertThat(mended(draw("G..S.X"), FindingCode.GATE_WITHOUT_KEY, Severity.WARNING, Pos.ORIGIN)
                        .features())
                .extracting(Placed::feature)
                .contains(new Feature.Key(KeyColor.RED));
    }

    @Test
    void keyBehindItsOwnGateOpensNothing() {
        assertThat(check(draw("S.GkX")))
                .extracting(Finding::code)
                .containsExactly(
                        FindingCode.NO_SURE_ROUTE, FindingCode.GATE_WITHOUT_KEY, FindingCode.UNREACHABLE_FEATURE);
        assertThat(check(draw("k.S.G.X"))).isEmpty();
    }

    @Test
    void keyWithNoGateHasNoEffect() {
        mended(draw("kS.X"), FindingCode.NO_EFFECT, Severity.WARNING, Pos.ORIGIN);
    }

    @Test
    void portalLeadsPastAWallButNeverOntoOne() {
        assertThat(check(draw(Map.of('P', new Feature.Portal(new Pos(3, 0))), "SP#.X")))
                .isEmpty();
        mended(
                draw(Map.of('P', new Feature.Portal(new Pos(2, 0))), "SP#.X"),
                FindingCode.PORTAL_BLOCKED,
                Severity.ERROR,
                new Pos(1, 0));
    }

    @Test
    void wayIsOpenedFromWhereAPortalLeads() {
        Map<Character, Feature> portal = Map.of('P', new Feature.Portal(new Pos(4, 0)));

        assertThat(mended(draw(portal, "SP##.#X"), FindingCode.NO_SURE_ROUTE, Severity.ERROR, new Pos(6, 0)))
                .isEqualTo(draw(portal, "SP##..X"));
    }

    @Test
    void treasureOnAWall() {
        TileMap map = draw("S..X").edit(draft -> draft.terrain(3, 0, Terrain.WALL));

        assertThat(mended(map, FindingCode.NO_SURE_ROUTE, Severity.ERROR, new Pos(3, 0)))
                .isEqualTo(draw("S..X"));
    }

    @Test
    void noSureRouteSaysByHowMuchAndWhereItRunsDry() {
        TileMap map = energy(4, draw("S.3.2X"));

        assertThat(only(map).message()).isEqualTo("No sure route: 4 energy short, running dry at [2, 0].");
        assertThat(mended(map, FindingCode.NO_SURE_ROUTE, Severity.ERROR, new Pos(2, 0)))
                .isEqualTo(energy(8, map));
    }

    @Test
    void capRisesWithTheEnergyWhereNothingUnderItWins() {
        TileMap map = draw("S99X")
                .withSettings(settings -> settings.with(Settings.ENERGY, 5).with(Settings.MAX_ENERGY, 10));

        TileMap mended = mended(map, FindingCode.NO_SURE_ROUTE, Severity.ERROR, Pos.ORIGIN);

        assertThat(mended.settings().energy()).isEqualTo(19);
        assertThat(mended.settings().maxEnergy()).isEqualTo(19);
    }

    @Test
    void noSureRouteIsAWarningOnlyWhereLootInReachMightSave() {
        Map<Character, Feature> ryo = Map.of('$', new Feature.Bonus(0, 50, true), 'c', new Feature.Bonus(0, 9, true));

        assertThat(routeSeverity(draw("SL99X"))).isEqualTo(Severity.WARNING);
        assertThat(routeSeverity(draw("SR99X"))).isEqualTo(Severity.WARNING);
        assertThat(routeSeverity(draw(ryo, "S$99X"))).isEqualTo(Severity.WARNING);
        assertThat(routeSeverity(draw("SL99X")
                        .withSettings(s -> s.with(Settings.EXCHANGE, 0).with(Settings.WEALTH, 3))))
                .isEqualTo(Severity.WARNING);

        assertThat(routeSeverity(draw("S9L9X"))).isEqualTo(Severity.ERROR);
        assertThat(routeSeverity(draw("L#S99X"))).isEqualTo(Severity.ERROR);
        assertThat(routeSeverity(draw(ryo, "Sc99X"))).isEqualTo(Severity.ERROR);
        assertThat(routeSeverity(draw(ryo, "S$99X").with(Settings.EXCHANGE, 0))).isEqualTo(Severity.ERROR);
        assertThat(routeSeverity(draw("SL99X").with(Settings.EXCHANGE, 0))).isEqualTo(Severity.ERROR);
        assertThat(routeSeverity(draw("SR99X").with(Settings.ODDS, new Odds(30, 40, 30, 0, 25))))
                .isEqualTo(Severity.ERROR);
    }

    @Test
    void unknownVerdictIsSaidToBeSo() {
        TileMap map = draw("S..X");
        Solution unknown = new Solution(Verdict.UNKNOWN, null, false, null, null, false);

        assertThat(Findings.with(unknown, null, map, List.of(), Budget.ofSteps(PLENTY)))
                .extracting(Finding::code)
                .containsExactly(FindingCode.UNDECIDED);
    }

    @Test
    void treasureBesideOrUnderTheStartIsMovedAway() {
        TileMap under = draw("S...").edit(draft -> draft.place(Pos.ORIGIN, new Feature.Treasure()));

        assertThat(mended(draw("SX.."), FindingCode.TREASURE_NEAR_START, Severity.WARNING, new Pos(1, 0)))
                .isEqualTo(draw("S..X"));
        assertThat(mended(under, FindingCode.TREASURE_NEAR_START, Severity.WARNING, Pos.ORIGIN))
                .isEqualTo(draw("S..X"));
    }

    @Test
    void featureOnAWallUnlessItIsALandmark() {
        TileMap map = draw("S..X", "##..");

        mended(
                map.edit(draft -> draft.place(new Pos(1, 1), new Feature.Chest(true))),
                FindingCode.FEATURE_BLOCKED,
                Severity.WARNING,
                new Pos(1, 1));
        assertThat(check(map.edit(draft -> draft.place(new Pos(1, 1), new Feature.Landmark("the tower", "stone")))))
                .isEmpty();
    }

    @Test
    void featureOnTheStartMovesAside() {
        TileMap map = draw("S..X").edit(draft -> draft.place(Pos.ORIGIN, new Feature.Chest(true)));

        assertThat(mended(map, FindingCode.FEATURE_ON_START, Severity.WARNING, Pos.ORIGIN))
                .isEqualTo(draw("SL.X"));
    }

    @Test
    void walledInFeatures() {
        assertThat(mended(draw("L#S.X"), FindingCode.UNREACHABLE_CHEST, Severity.WARNING, Pos.ORIGIN))
                .isEqualTo(draw("L.S.X"));
        assertThat(mended(draw("+#S.X"), FindingCode.UNREACHABLE_FEATURE, Severity.NOTE, Pos.ORIGIN))
                .isEqualTo(draw("+.S.X"));
    }

    @Test
    void chestBeyondTheTreasureGetsAWayRoundIt() {
        assertThat(mended(draw("S.XL", "..#."), FindingCode.UNREACHABLE_CHEST, Severity.WARNING, new Pos(3, 0)))
                .isEqualTo(draw("S.XL", "...."));
    }

    @Test
    void aGuardianThatNobodyMeetsIsPointedOut() {
        Feature locked = new Feature.Chest(true, null, null, "oni");

        assertThat(mended(draw(Map.of('b', locked), "SbCC.X"), FindingCode.NO_EFFECT, Severity.WARNING, new Pos(1, 0))
                        .feature(1, 0))
                .isEqualTo(new Feature.Chest(false, null, null, "oni"));
    }

    @Test
    void featureThatDoesAndSaysNothingIsRemoved() {
        assertThat(check(draw(Map.of('o', new Feature.Bonus(0, 0, true, "A voice.")), "So.X")))
                .isEmpty();
        for (Feature idle :
                List.of(new Feature.Sign(" "), new Feature.Bonus(0, 0, true), new Feature.Penalty(0, 0, false, true))) {
            assertThat(mended(draw(Map.of('o', idle), "So.X"), FindingCode.NO_EFFECT, Severity.WARNING, new Pos(1, 0)))
                    .isEqualTo(draw("S..X"));
        }
    }

    @Test
    void huntCountsRuinsAndOpenChestsButNotLockedOnes() {
        TileMap map = draw("SCRL....", ".......X").with(Settings.DANGER, 5);

        assertThat(only(map).message()).isEqualTo("The hunt needs 4 pieces, but only 2 chests and ruins can give one.");
        assertThat(mended(map, FindingCode.TOO_FEW_CHESTS, Severity.WARNING, new Pos(1, 0))
                        .features())
                .hasSize(6);
    }

    @Test
    void revealThatCostsMoreChakraThanTheAvatarHas() {
        TileMap map = draw("SL.X").with(Settings.CHAKRA, 21);

        assertThat(mended(map, FindingCode.REVEAL_TOO_COSTLY, Severity.WARNING, new Pos(1, 0))
                        .settings()
                        .chakra())
                .isEqualTo(22);
        assertThat(check(draw("S..X").with(Settings.CHAKRA, 0))).isEmpty();
    }

    @Test
    void fixWithNoRoomLeavesTheMapAsItWas() {
        TileMap map = draw("S");

        assertThat(only(map).fix().change().apply(map)).isEqualTo(map);
    }

    @Test
    void gravestComeFirst() {
        assertThat(check(energy(1, draw("+#L#S9X"))))
                .extracting(Finding::severity)
                .containsExactly(Severity.ERROR, Severity.WARNING, Severity.NOTE);
    }

    private static TileMap energy(int energy, TileMap map) {
        return map.with(Settings.ENERGY, energy);
    }

    private static List<Finding> check(TileMap map) {
        Budget budget = Budget.ofSteps(PLENTY);
        return Findings.with(Solver.solve(map, budget), FairSolver.solve(map, budget), map, Findings.of(map), budget);
    }

    private static Finding only(TileMap map) {
        List<Finding> found = check(map);
        assertThat(found).hasSize(1);
        return found.get(0);
    }

    private static Severity routeSeverity(TileMap map) {
        return check(energy(3, map)).stream()
                .filter(finding -> finding.code() == FindingCode.NO_SURE_ROUTE)
                .findFirst()
                .orElseThrow()
                .severity();
    }

    /** Checks the map's one finding, and that its fix leaves none. */
    private static TileMap mended(TileMap map, FindingCode code, Severity severity, Pos at) {
        Finding finding = only(map);
        assertThat(finding)
                .extracting(Finding::code, Finding::severity, Finding::at)
                .containsExactly(code, severity, at);
        TileMap mended = finding.fix().change().apply(map);
        assertThat(check(mended)).isEmpty();
        return mended;
    }
}
