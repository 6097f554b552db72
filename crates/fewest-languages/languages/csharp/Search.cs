// What the edited solutions of a search for the faulty line call. See protocol.rs.

global using static Fewest.Search;

namespace Fewest
{
    using System;
    using System.Collections;
    using System.Runtime.CompilerServices;

    static class Search
    {
        const int ShownItems = 16;

        public static readonly int[] FewestChoice = Harness.Choice;

        public static void FewestTick()
        {
            if (--FewestChoice[0] < 0) throw new OperationCanceledException();
        }

        public static Pick<T> FewestPick<T>(int chosen, Func<T> own) => new(chosen, own);

        public readonly record struct Pick<T>(int Chosen, Func<T> Taken)
        {
            public Pick<T> Or(int number, Func<T> other) => Chosen == number ? new(Chosen, other) : this;

            public T Value => Taken();
        }

        public static T FewestSee<T>(int site, T value)
        {
            var length = value switch { IList items => items.Count, string text => text.Length, _ => 0 };
            var isShown = length <= ShownItems && value is IConvertible or IList or ITuple;
            var shown = isShown ? Harness.Describe(value) : "?";
            Harness.Reply($"event trace {site} {length} {shown[..Math.Min(shown.Length, 101)]}");
            return value;
        }
    }
}
