//! Counts that stay in machine words for as long as they fit.

use num_bigint::BigUint;

#[derive(Clone, Debug)]
pub enum Natural {
    Small(u64),
    Big(Box<BigUint>),
}

impl Default for Natural {
    fn default() -> Natural {
        Natural::Small(0)
    }
}

impl Natural {
    pub const ONE: Natural = Natural::Small(1);

    /// Adds `other * factor`.
    #[inline]
    pub fn add_scaled(&mut self, other: &Natural, factor: u64) {
        if let (Natural::Small(sum), Natural::Small(other)) = (&mut *self, other)
            && let Some(total) = other.checked_mul(factor).and_then(|term| term.checked_add(*sum))
        {
            *sum = total;
            return;
        }
        let term = other.to_big() * factor;
        match self {
            Natural::Big(sum) => **sum += term,
            Natural::Small(sum) => *self = Natural::Big(Box::new(term + *sum)),
        }
    }

    #[inline]
    pub fn scale(&mut self, factor: u64) {
        match self {
            Natural::Big(number) => **number *= factor,
            Natural::Small(number) => match number.checked_mul(factor) {
                Some(product) => *number = product,
                None => *self = Natural::Big(Box::new(BigUint::from(*number) * factor)),
            },
        }
    }

    pub fn saturated(&self) -> u64 {
        if let Natural::Small(number) = self { *number } else { u64::MAX }
    }

    pub fn to_big(&self) -> BigUint {
        match self {
            Natural::Small(number) => (*number).into(),
            Natural::Big(number) => (**number).clone(),
        }
    }
}
