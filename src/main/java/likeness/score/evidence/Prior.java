package likeness.score.evidence;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import likeness.score.network.Network;
import likeness.work.InputException;

/**
 * What Likeness knows of matching before it sees a list: networks that were fitted to many other lists. Models name the
 * prior that they build on, so a prior that was released never changes, and a better one gets a new name.
 *
 * @param glance scores a sample of the pairs, to show how each field behaves among this list's matches
 * @param evidence scores a pair's own evidence, given what the glance showed
 * @param context for each round, corrects that score by the pair's rivals and shared neighbours
 */
public record Prior(Network glance, Network evidence, List<Network> context) {
    /** The name of the prior that new models build on. */
    public static final String CURRENT = "2.0";

    public static final int CONTEXT_ROUNDS = 2;

    /** From this chance on, a match that the prior finds is hard to doubt. */
    public static final double SURE = 0.95;

    /** Read when it is first needed. */
    private static final class Current {
        static final Prior PRIOR = read(CURRENT);
    }

    public static Prior named(String name) {
        requireKnown(name);
        return Current.PRIOR;
    }

    static void requireKnown(String name) {
        if (!name.equals(CURRENT)) {
            throw new InputException("It builds on the prior \"" + name + "\", which this Likeness does not have.");
        }
    }

    /** Where the prior of this name lies on the class path. */
    public static String resource(String name) {
        return "likeness/priors/" + name + ".bin";
    }

    public void write(DataOutputStream out) throws IOException {
        glance.write(out);
        evidence.write(out);
        for (Network round : context) {
            round.write(out);
        }
    }

    private static Prior read(String name) {
        try (InputStream stored = Prior.class.getResourceAsStream("/" + resource(name));
                DataInputStream in = new DataInputStream(new BufferedInputStream(stored))) {
            Network glance = Network.read(in, Survey.SHAPE);
            Network evidence = Network.read(in, Survey.SHAPE);
            List<Network> context = new ArrayList<>();
            while (context.size() < CONTEXT_ROUNDS) {
                context.add(Network.read(in, LinkStatistics.SHAPE));
            }
            return new Prior(glance, evidence, List.copyOf(context));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
