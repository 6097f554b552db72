//! A valid puzzle, and the questions that it answers. Each lets other threads run meanwhile.

use std::sync::Arc;

use fewest::{
    AnyPuzzle, Method, Task, chutes::Board, range_jumps::Reaches, trace, value_jumps::Values,
};
use pyo3::prelude::*;

use crate::{
    error::{bad_input, refusal},
    grid::Grid,
    rules::{Rules, modulus},
    sequence,
};

/// The positions of a route, and on a board its rolls.
type Route = (Vec<u32>, Option<Vec<u32>>);

fn parts(route: fewest::Route) -> Route {
    (route.path().to_vec(), route.rolls().map(<[u32]>::to_vec))
}

#[pyclass(frozen, module = "fewest._native")]
pub struct Puzzle(Arc<AnyPuzzle>);

impl From<AnyPuzzle> for Puzzle {
    fn from(puzzle: AnyPuzzle) -> Self {
        Self(Arc::new(puzzle))
    }
}

impl Puzzle {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        task: Task,
        question: impl FnOnce(&AnyPuzzle) -> T + Send,
    ) -> PyResult<T> {
        self.0.check_memory(task).map_err(refusal)?;
        Ok(py.detach(|| question(&self.0)))
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(numbers: &Bound<'_, PyAny>, rules: &Rules) -> PyResult<Self> {
        let puzzle = match rules.0 {
            fewest::Rules::Chutes(rules) => {
                let Grid { side, cells } = Grid::of(numbers)?;
                Board::from_cells(side, cells.into_vec()?, rules).map(AnyPuzzle::Chutes)
            }
            fewest::Rules::ValueJumps(rules) => {
                let values = sequence::numbers(numbers, "values")?.into_vec()?;
                Values::new(values, rules).map(AnyPuzzle::ValueJumps)
            }
            fewest::Rules::RangeJumps => {
                let reaches = sequence::numbers(numbers, "reaches")?.into_vec()?;
                Reaches::new(reaches).map(AnyPuzzle::RangeJumps)
            }
            other => return Err(bad_input(format!("{} is read from text", other.kind()))),
        };
        puzzle.map(Self::from).map_err(refusal)
    }

    fn name(&self) -> &'static str {
        self.0.rules().kind().name()
    }

    fn positions(&self) -> usize {
        self.0.positions()
    }

    fn moves(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.ask(py, Task::FewestMoves, |puzzle| puzzle.fewest_moves())
    }

    fn route(&self, py: Python<'_>) -> PyResult<Option<Route>> {
        self.ask(py, Task::Route(Method::Fast), |puzzle| {
            puzzle.shortest_route().map(parts)
        })
    }

    /// The count's bytes, least first.
    fn count(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let count = self.ask(py, Task::AllRoutes, |puzzle| puzzle.count_routes())?;
        Ok(count.map_err(refusal)?.to_bytes_le())
    }

    fn count_modulo(&self, py: Python<'_>, modulo: &Bound<'_, PyAny>) -> PyResult<u64> {
        let modulus = modulus(modulo)?;
        self.ask(py, Task::AllRoutes, |puzzle| {
            puzzle.count_routes_modulo(modulus)
        })
    }

    fn routes(&self, py: Python<'_>) -> PyResult<Routes> {
        self.ask(py, Task::AllRoutes, |_| {
            Routes(Listing::new(self.0.clone(), |puzzle| puzzle.routes()))
        })
    }

    /// The player as one page, or `None` where it cannot play this puzzle.
    fn page(&self, py: Python<'_>) -> Option<String> {
        let method = trace::methods(self.0.rules().kind()).next()?;
        py.detach(|| fewest_studio::player::page(&self.0, method).ok())
    }
}

type Borrowing<'a> = fewest::Routes<'a>;

self_cell::self_cell!(
    /// The routes, together with the puzzle that they borrow.
    struct Listing {
        owner: Arc<AnyPuzzle>,
        #[not_covariant]
        dependent: Borrowing,
    }
);

#[pyclass(module = "fewest._native")]
pub struct Routes(Listing);

#[pymethods]
impl Routes {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self) -> Option<Route> {
        self.0
            .with_dependent_mut(|_, routes| routes.next().map(parts))
    }
}
