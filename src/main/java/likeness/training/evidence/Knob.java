package likeness.training.evidence;

public final class Knob {
    public static double d(String n, double d) {
        String s = System.getProperty(n);
        return s == null ? d : Double.parseDouble(s);
    }

    public static void say(String s) {
        if (Boolean.getBoolean("say")) System.out.print("(" + s + ") ");
    }
}
